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
INSERT INTO "feedback" VALUES(1,'d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f',1798182720537,'A fine table ♥','player@example.org','Osmosis record 1
Rules: osmosis
Deal: 617
Moves: 8H draw
End
');
CREATE TABLE games (
	player TEXT NOT NULL, 
	id TEXT NOT NULL, 
	seat TEXT, 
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
	counted BOOLEAN NOT NULL, 
	touched_at BIGINT NOT NULL, 
	seen TEXT NOT NULL, 
	position TEXT, 
	line TEXT NOT NULL, 
	PRIMARY KEY (player, id), 
	FOREIGN KEY(player) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','f5899a1839cb3d29',NULL,'osmosis','18',NULL,'regular',NULL,'any',3,1,1,184,1,0,0,1,1798182720145,'2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS','[[["6C","JC","6S","4C","5H","4H","4S","9D","TH","5C","2H","KD","AD","AH","AS","5D","7C","2S","QC","QH","TC","9H","6D","TS","KC","3C","3D","7S","9S","3S","7D","AC","3H","KH"],["JH"],1],[["2C"],[],[],[]],[["QD","2D","8S","7H"],["JS","6H","KS","QS"],["4D","5S","JD","8C"],["TD","9C","8D","8H"]],[]]','draw');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','2e795ad1eb01da2e',NULL,'osmosis','2',NULL,'regular',NULL,'any',1,1,1,0,0,0,0,1,1798182720177,'2D 6D 9C JC QS TD','[[["8C","6C","8S","4S","5D","QH","7S","9D","KS","7C","6S","4H","AC","8H","AH","9S","TC","2S","3S","TS","9H","2H","3H","AD","7H","3D","5H","8D","KH","7D","AS","5S","TH","JH"],["JC"],1],[["TD"],[],[],[]],[["QD","4C","4D","QS"],["QC","2C","JD","6D"],["KC","KD","JS","2D"],["3C","5C","6H","9C"]],[]]','draw');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','671adfa0d0697a3e',NULL,'osmosis','617',NULL,'regular',NULL,'any',0,0,1,0,0,0,0,0,1798182720185,'6D 8H AS KH TH','[[["QC","3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],[],0],[["TH"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S","8H"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[]]','');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','d197d50633d782eb','klondike','klondike','148',NULL,'regular',NULL,'any',1,105,52,301,0,0,0,1,1798182720251,'2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS','[[[],[],0],[["AC","2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KC"],["AS","2S","3S","4S","5S","6S","7S","8S","9S","TS","JS","QS","KS"],["AH","2H","3H","4H","5H","6H","7H","8H","9H","TH","JH","QH","KH"],["AD","2D","3D","4D","5D","6D","7D","8D","9D","TD","JD","QD","KD"]],[[],[],[],[],[],[],[]],[[],[],[],[],[],[],[]]]','draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','2004556baf85bb7e','peek-3 2024-02-29','peek-3','864768922',NULL,'daily','2024-02-29','winnable',1,1,1,0,0,1,1,1,1798182720481,'2C 2H 3D 4C 4D 4H 5D 5H 5S 6S 8H 8S 9S AC AS JH JS KD QC TS','[[["2S","7C","6H","3C","7S","QD","9D","AD","QH","JC","7D","3S","7H","TD","4S","TH","6C","KS","8D","8C","2D","KC","6D","3H","TC","9C","KH","AH","5C","JD","QS","9H"],["QC","4C","KD"],3],[["5S"],[],[],[]],[["8S","JH","4D","2C"],["JS","2H","AC","4H"],["9S","6S","3D","8H"],["5D","AS","5H","TS"]],[]]','draw');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','e844e3850888703c','canfield 99999999999999999999','canfield','99999999999999999999',NULL,'linked',NULL,'any',1,1,1,0,0,0,0,1,1798182720501,'3D 4C 5H 5S 8C 8H 9S KS QH','[[["9H","7C","AC","6D","KD","KC","QC","4S","3H","6H","TC","JS","AD","QS","AH","7D","QD","8S","5D","TH","AS","9C","7H","3C","JH","JD","6S","2D","6C","KH","TS"],["8H","9S","8C"],3],[["KS"],[],[],[]],[["JC","TD","5C","2S","2C","3S","9D","4H","7S","4D","2H","8D","4C"]],[["5H"],["5S"],["QH"],["3D"]]]','draw');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','a0801a2d30e9cfa6',NULL,'osmosis',NULL,'7D AD 5C 3S 5S 8C 2D AH TD 7S QD AC 6D 8H AS KH TH QC 3H 9D 6S 8D 3D TC KD 5H 9S 3C 8S 7H 4D JS 4C QS 9C 9H 7C 6H 2C 2S 4S TS 2H 5D JC 6C JH QH JD KS KC 4H','practice',NULL,'any',0,0,1,0,0,0,0,0,1798182720513,'6D 8H AS KH TH','[[["QC","3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],[],0],[["TH"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S","8H"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[]]','');
INSERT INTO "games" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','0f51ff1f2583f6dd','osmosis','osmosis','617',NULL,'regular',NULL,'any',2,2,2,12,1,0,0,1,1798182720530,'3H 6D 7S 8H AS KH QC TH','[[["3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC"],1],[["TH","8H"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[]]','8H draw draw');
CREATE TABLE osmosis_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT osmosis_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "osmosis_version" VALUES('1');
CREATE TABLE players (
	id TEXT NOT NULL, 
	visited_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f',1798182720518);
CREATE TABLE results (
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	date DATE, 
	started_at BIGINT NOT NULL, 
	verdict TEXT, 
	outcome TEXT, 
	finished_at BIGINT, 
	home INTEGER, 
	played INTEGER, 
	seconds INTEGER, 
	helped BOOLEAN, 
	moves TEXT, 
	PRIMARY KEY (player, game), 
	FOREIGN KEY(player, game) REFERENCES games (player, id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','f5899a1839cb3d29','osmosis',NULL,1798182720117,'winnable','won',1798182720118,52,101,184,0,'8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD');
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','2e795ad1eb01da2e','osmosis',NULL,1798182720177,'unwinnable','lost',1798182720185,1,1,0,0,'draw');
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','d197d50633d782eb','klondike',NULL,1798182720267,'winnable','won',1798182720276,52,105,301,0,'draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH');
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','2004556baf85bb7e','peek-3','2024-02-29',1798182720481,'winnable',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','e844e3850888703c','canfield',NULL,1798182720501,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "results" VALUES('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f','0f51ff1f2583f6dd','osmosis',NULL,1798182720525,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE UNIQUE INDEX games_by_seat ON games (player, seat);
CREATE INDEX games_to_clear ON games (counted) WHERE NOT counted;
CREATE INDEX results_by_time ON results (player, started_at, game);
CREATE INDEX results_for_statistics ON results (player, rules, finished_at, started_at, outcome, verdict, helped, seconds, played, date);
CREATE INDEX results_to_judge ON results (finished_at) WHERE outcome = 'lost' AND verdict IS NULL;
CREATE INDEX feedback_by_player ON feedback (player);
COMMIT;
