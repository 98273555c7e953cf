BEGIN TRANSACTION;
CREATE TABLE feedback (
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	sent_at BIGINT NOT NULL, 
	message TEXT NOT NULL, 
	contact TEXT, 
	record TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "feedback" VALUES(1,'d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f',1798565036947,'A fine table ♥','me','Osmosis record 1
Rules: osmosis
Deal: 617
Moves: 8H draw
End
');
CREATE TABLE "games" (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	place TEXT, 
	rules TEXT NOT NULL, 
	deal TEXT, 
	deck TEXT, 
	kind TEXT NOT NULL, 
	date DATE, 
	level TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	home INTEGER NOT NULL, 
	seconds INTEGER NOT NULL, 
	undos INTEGER NOT NULL, 
	hints INTEGER NOT NULL, 
	helped BOOLEAN NOT NULL, 
	touched_at BIGINT NOT NULL, 
	seen TEXT NOT NULL, 
	position TEXT, 
	line TEXT NOT NULL, 
	started_at BIGINT, 
	verdict TEXT, 
	outcome TEXT, 
	finished_at BIGINT, 
	final_home INTEGER, 
	final_played INTEGER, 
	final_moves TEXT, 
	final_seconds INTEGER, 
	final_helped BOOLEAN, 
	is_branch BOOLEAN DEFAULT 0 NOT NULL, 
	replaced BOOLEAN DEFAULT 0 NOT NULL, 
	steps TEXT DEFAULT '[]' NOT NULL, 
	stamps TEXT DEFAULT '{}' NOT NULL, 
	furthest_home INTEGER DEFAULT '0' NOT NULL, 
	furthest_moves TEXT DEFAULT ('') NOT NULL, 
	added_at BIGINT DEFAULT '1' NOT NULL, saved_at BIGINT DEFAULT '1' NOT NULL, opening TEXT DEFAULT '' NOT NULL, exercise TEXT, 
	PRIMARY KEY (player, id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','3a651ea93a3b95cb',NULL,'osmosis','18',NULL,'regular',NULL,'any',4,1,1,184,1,0,0,1798565027267,'2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS','[[["6C","JC","6S","4C","5H","4H","4S","9D","TH","5C","2H","KD","AD","AH","AS","5D","7C","2S","QC","QH","TC","9H","6D","TS","KC","3C","3D","7S","9S","3S","7D","AC","3H","KH"],["JH"],1],[["2C"],[],[],[]],[["QD","2D","8S","7H"],["JS","6H","KS","QS"],["4D","5S","JD","8C"],["TD","9C","8D","8H"]],[],[]]','draw',1798565026974,NULL,'won',1798565027114,52,101,'8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD',184,0,0,1,'[]','{"e37d007f":1798565027267}',52,'8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','b3aecda992a14581',NULL,'osmosis','2',NULL,'regular',NULL,'any',1,1,1,0,0,0,0,1798565027393,'2D 6D 9C JC QS TD','[[["8C","6C","8S","4S","5D","QH","7S","9D","KS","7C","6S","4H","AC","8H","AH","9S","TC","2S","3S","TS","9H","2H","3H","AD","7H","3D","5H","8D","KH","7D","AS","5S","TH","JH"],["JC"],1],[["TD"],[],[],[]],[["QD","4C","4D","QS"],["QC","2C","JD","6D"],["KC","KD","JS","2D"],["3C","5C","6H","9C"]],[],[]]','draw',1798565027393,'unwinnable','lost',1798565029599,1,1,'draw',0,0,0,1,'[]','{"e37d007f":1798565027393}',0,'',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','de925ef34863a2c3','klondike','klondike','148',NULL,'regular',NULL,'any',1,105,52,301,0,0,0,1798565027538,'2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS','[[[],[],0],[["AC","2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KC"],["AS","2S","3S","4S","5S","6S","7S","8S","9S","TS","JS","QS","KS"],["AH","2H","3H","4H","5H","6H","7H","8H","9H","TH","JH","QH","KH"],["AD","2D","3D","4D","5D","6D","7D","8D","9D","TD","JD","QD","KD"]],[],[[],[],[],[],[],[],[]],[[],[],[],[],[],[],[]]]','draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH',1798565027538,NULL,'won',1798565027538,52,105,'draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH',301,0,0,0,'[]','{"e37d007f":1798565027538}',0,'',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','afb35de3facee0b4','peek-3 2024-02-29','peek-3','85217487',NULL,'daily','2024-02-29','winnable',1,1,1,0,0,1,1,1798565029386,'2D 3D 3H 5C 6H 7D 8D 8S 9H 9S AH JD JH KC QD QH QS TC TD TH','[[["JS","8H","2S","2H","2C","TS","5D","AC","4H","4S","JC","8C","9D","6D","4C","AS","6S","3S","6C","QC","7S","7H","AD","5S","KD","7C","9C","KH","KS","4D","3C","5H"],["9H","TC","TH"],3],[["QH"],[],[],[]],[["KC","5C","JD","QD"],["6H","3H","JH","QS"],["TD","9S","8S","7D"],["AH","2D","3D","8D"]],[],[]]','draw',1798565029386,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'[]','{"e37d007f":1798565029386}',0,'',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','ff1f79f0459e8c63','canfield 99999999999999999999','canfield','99999999999999999999',NULL,'linked',NULL,'any',1,1,1,0,0,0,0,1798565029578,'3D 4C 5H 5S 8C 8H 9S KS QH','[[["9H","7C","AC","6D","KD","KC","QC","4S","3H","6H","TC","JS","AD","QS","AH","7D","QD","8S","5D","TH","AS","9C","7H","3C","JH","JD","6S","2D","6C","KH","TS"],["8H","9S","8C"],3],[["KS"],[],[],[]],[["JC","TD","5C","2S","2C","3S","9D","4H","7S","4D","2H","8D","4C"]],[["5H"],["5S"],["QH"],["3D"]],[]]','draw',1798565029578,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'[]','{"e37d007f":1798565029578}',0,'',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','8f2ec9724291f0ce','osmosis','osmosis','617',NULL,'regular',NULL,'any',3,2,2,12,1,0,0,1798565034572,'3H 6D 7S 8H AS KH QC TH','[[["3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC"],1],[["TH","8H"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]','8H draw draw',1798565029670,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'[]','{"d6491277":1798565034354,"e37d007f":1798565034572}',2,'8H',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','a247f6e0477fd9bb','practice','osmosis','617',NULL,'practice',NULL,'any',0,2,1,0,0,0,0,1798565034572,'3H 6D 7S 8H AS KH QC TH','[[["9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC","3H"],1],[["TH"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S","8H"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]','draw draw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,1,0,'[]','{"d6491277":1798565034354,"e37d007f":1798565029670}',0,'',1798565034707,1798565035751,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','8c8ddcc1f7a81c6b','learn','peek-3','142',NULL,'practice',NULL,'any',2,20,52,0,0,0,0,1798565036371,'2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS','[[[],[],0],[["TD","3D","5D","8D","6D","KD","2D","4D","7D","QD","JD","9D","AD"],["TH","5H","4H","JH","2H","3H","6H","KH","8H","9H","QH","AH","7H"],["TC","3C","JC","5C","KC","8C","6C","4C","2C","9C","QC","AC","7C"],["TS","JS","5S","6S","4S","KS","3S","8S","QS","2S","AS","7S","9S"]],[[],[],[],[]],[],[]]','draw QS draw draw redeal draw AH draw draw redeal draw AC 2S 7H draw AS draw 7C 7S 9S',NULL,NULL,'won',1798565036371,52,20,'draw QS draw draw redeal draw AH draw draw redeal draw AC 2S 7H draw AS draw 7C 7S 9S',0,0,0,0,'[[12,20]]','{"e37d007f":1798565036371}',0,'',1798565035852,1798565036413,'3D 5D 8D draw draw 6D draw draw KD draw draw draw draw draw 2D draw draw draw 4D 7D redeal draw draw draw draw draw draw draw TH 5H QD draw draw 4H JD draw redeal draw draw draw draw draw draw JH draw draw draw redeal draw draw draw draw draw draw draw draw 2H draw redeal draw 3H 9D TC 3C 6H JC draw TS JS draw draw draw draw draw 5C 5S draw redeal draw draw draw AD draw KH KC 8H 8C 6C 6S 4C 2C 9H 4S QH draw draw redeal draw draw 9C KS 3S draw 8S draw QC draw redeal','lesson-planning-a-pass');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','bcade9380f9820c1','practice','peek','617',NULL,'practice',NULL,'any',1,2,2,0,0,0,0,1798565036751,'2D 3S 5C 5S 6D 7D 7S 8C 8H AC AD AH AS KH QC QD TD TH','[[["3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC"],1],[["TH","8H"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]','8H draw',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'[]','{"e37d007f":1798565036751}',0,'',1798565036526,1798565036771,'',NULL);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','34b5b3ee56ce1dac','osmosis-3','osmosis-3','5',NULL,'regular',NULL,'any',0,0,1,0,0,0,0,1798565036843,'2C 3C 3S 4D 4S','[[["5D","KC","3H","KD","5H","6S","8D","TD","7S","JD","7H","8H","JH","JC","7D","5S","QH","8C","9D","KS","QD","4H","AC","2H","TC","TH","6D","6H","6C","QC","JS","9S","AD","7C","TS"],[],0],[["3S"],[],[],[]],[["AH","4C","5C","4D"],["8S","9H","AS","2C"],["2D","2S","9C","3C"],["QS","3D","KH","4S"]],[],[]]','',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,0,'[]','{"e37d007f":1798565036843}',0,'',1798565036843,1798565036870,'',NULL);
CREATE TABLE invites (
	id TEXT NOT NULL, 
	sealed_cookie TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	guest TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "invites" VALUES('c2cd291ecd1e7f67aff28ca8f46cfed6dec38baa88e3dc1271fbc1ee825fbc9c','ve7dQIpYKk4jUjzrGHTE_hr7gsCdmL0HJ0OtfRhWKut',1798565637052,'80798d6349387f54162e7d195467762d7ef2090c7c5260c459020da895b4fa2f');
CREATE TABLE osmosis_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT osmosis_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "osmosis_version" VALUES('5');
CREATE TABLE players (
	id TEXT NOT NULL, 
	visited_at BIGINT NOT NULL, deleted_at BIGINT DEFAULT '0' NOT NULL, devices INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f',1798565037213,0,2);
INSERT INTO "players" VALUES('b39f07277626369b23d02b38a13addf8a887012dab62d0216fc025c1fc65674a',1798565037407,1798565037407,1);
CREATE INDEX feedback_by_player ON feedback (player);
CREATE INDEX games_by_place ON games (player, place);
CREATE INDEX games_by_start ON games (player, started_at, id);
CREATE INDEX games_for_statistics ON games (player, rules, started_at, date, level, verdict, outcome, finished_at, final_played, final_seconds, final_helped);
CREATE INDEX games_to_clear ON games (started_at) WHERE started_at IS NULL;
CREATE INDEX games_to_judge ON games (finished_at) WHERE outcome = 'lost' AND verdict IS NULL AND level = 'any';
CREATE INDEX games_by_saving ON games (player, saved_at, id);
COMMIT;
