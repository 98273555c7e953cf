CREATE TABLE public.feedback (
    id integer NOT NULL,
    player text NOT NULL,
    sent_at bigint NOT NULL,
    message text NOT NULL,
    contact text,
    record text
);
CREATE SEQUENCE public.feedback_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.feedback_id_seq OWNED BY public.feedback.id;
CREATE TABLE public.games (
    player text NOT NULL,
    id text NOT NULL,
    place text,
    rules text NOT NULL,
    deal text,
    deck text,
    kind text NOT NULL,
    date date,
    level text NOT NULL,
    version integer NOT NULL,
    played integer NOT NULL,
    home integer NOT NULL,
    seconds integer NOT NULL,
    undos integer NOT NULL,
    hints integer NOT NULL,
    helped boolean NOT NULL,
    touched_at bigint NOT NULL,
    seen text NOT NULL,
    "position" text,
    line text NOT NULL,
    started_at bigint,
    verdict text,
    outcome text,
    finished_at bigint,
    final_home integer,
    final_played integer,
    final_moves text,
    final_seconds integer,
    final_helped boolean,
    is_branch boolean DEFAULT false NOT NULL,
    replaced boolean DEFAULT false NOT NULL,
    steps text DEFAULT '[]'::text NOT NULL,
    stamps text DEFAULT '{}'::text NOT NULL,
    furthest_home integer DEFAULT 0 NOT NULL,
    furthest_moves text DEFAULT ''::text NOT NULL,
    added_at bigint DEFAULT '1'::bigint NOT NULL,
    saved_at bigint DEFAULT '1'::bigint NOT NULL,
    opening text DEFAULT ''::text NOT NULL,
    exercise text
);
CREATE TABLE public.invites (
    id text NOT NULL,
    sealed_cookie text NOT NULL,
    expires_at bigint NOT NULL,
    guest text
);
CREATE TABLE public.osmosis_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    visited_at bigint NOT NULL,
    deleted_at bigint DEFAULT '0'::bigint NOT NULL,
    devices integer DEFAULT 1 NOT NULL
);
ALTER TABLE ONLY public.feedback ALTER COLUMN id SET DEFAULT nextval('public.feedback_id_seq'::regclass);
INSERT INTO public.feedback VALUES (1, 'd64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 1798565074283, 'A fine table ♥', 'me', 'Osmosis record 1
Rules: osmosis
Deal: 617
Moves: 8H draw
End
');
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '6af431cb1bf300b0', NULL, 'osmosis', '18', NULL, 'regular', NULL, 'any', 4, 1, 1, 184, 1, 0, false, 1798565061436, '2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS', '[[["6C","JC","6S","4C","5H","4H","4S","9D","TH","5C","2H","KD","AD","AH","AS","5D","7C","2S","QC","QH","TC","9H","6D","TS","KC","3C","3D","7S","9S","3S","7D","AC","3H","KH"],["JH"],1],[["2C"],[],[],[]],[["QD","2D","8S","7H"],["JS","6H","KS","QS"],["4D","5S","JD","8C"],["TD","9C","8D","8H"]],[],[]]', 'draw', 1798565061001, NULL, 'won', 1798565061232, 52, 101, '8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD', 184, false, false, true, '[]', '{"7f4528f6":1798565061436}', 52, '8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD', 1798565072531, 1798565073068, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '12f9027ab40f1864', 'peek-3 2024-02-29', 'peek-3', '85217487', NULL, 'daily', '2024-02-29', 'winnable', 1, 1, 1, 0, 0, 1, true, 1798565065314, '2D 3D 3H 5C 6H 7D 8D 8S 9H 9S AH JD JH KC QD QH QS TC TD TH', '[[["JS","8H","2S","2H","2C","TS","5D","AC","4H","4S","JC","8C","9D","6D","4C","AS","6S","3S","6C","QC","7S","7H","AD","5S","KD","7C","9C","KH","KS","4D","3C","5H"],["9H","TC","TH"],3],[["QH"],[],[],[]],[["KC","5C","JD","QD"],["6H","3H","JH","QS"],["TD","9S","8S","7D"],["AH","2D","3D","8D"]],[],[]]', 'draw', 1798565065314, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '[]', '{"7f4528f6":1798565065314}', 0, '', 1798565072531, 1798565073068, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '6917dd4412464046', 'klondike', 'klondike', '148', NULL, 'regular', NULL, 'any', 1, 105, 52, 301, 0, 0, false, 1798565061902, '2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS', '[[[],[],0],[["AC","2C","3C","4C","5C","6C","7C","8C","9C","TC","JC","QC","KC"],["AS","2S","3S","4S","5S","6S","7S","8S","9S","TS","JS","QS","KS"],["AH","2H","3H","4H","5H","6H","7H","8H","9H","TH","JH","QH","KH"],["AD","2D","3D","4D","5D","6D","7D","8D","9D","TD","JD","QD","KD"]],[],[[],[],[],[],[],[],[]],[[],[],[],[],[],[],[]]]', 'draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH', 1798565061902, NULL, 'won', 1798565061902, 52, 105, 'draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH', 301, false, false, false, '[]', '{"7f4528f6":1798565061902}', 0, '', 1798565072531, 1798565073068, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 'e2e0e52614d92a17', 'canfield 99999999999999999999', 'canfield', '99999999999999999999', NULL, 'linked', NULL, 'any', 1, 1, 1, 0, 0, 0, false, 1798565066033, '3D 4C 5H 5S 8C 8H 9S KS QH', '[[["9H","7C","AC","6D","KD","KC","QC","4S","3H","6H","TC","JS","AD","QS","AH","7D","QD","8S","5D","TH","AS","9C","7H","3C","JH","JD","6S","2D","6C","KH","TS"],["8H","9S","8C"],3],[["KS"],[],[],[]],[["JC","TD","5C","2S","2C","3S","9D","4H","7S","4D","2H","8D","4C"]],[["5H"],["5S"],["QH"],["3D"]],[]]', 'draw', 1798565066033, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '[]', '{"7f4528f6":1798565066033}', 0, '', 1798565072531, 1798565073068, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 'd0434efc15dcb920', NULL, 'osmosis', '2', NULL, 'regular', NULL, 'any', 1, 1, 1, 0, 0, 0, false, 1798565061707, '2D 6D 9C JC QS TD', '[[["8C","6C","8S","4S","5D","QH","7S","9D","KS","7C","6S","4H","AC","8H","AH","9S","TC","2S","3S","TS","9H","2H","3H","AD","7H","3D","5H","8D","KH","7D","AS","5S","TH","JH"],["JC"],1],[["TD"],[],[],[]],[["QD","4C","4D","QS"],["QC","2C","JD","6D"],["KC","KD","JS","2D"],["3C","5C","6H","9C"]],[],[]]', 'draw', 1798565061707, 'unwinnable', 'lost', 1798565066167, 1, 1, 'draw', 0, false, false, true, '[]', '{"7f4528f6":1798565061707}', 0, '', 1798565072531, 1798565073086, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '276b10e94469d91c', 'osmosis', 'osmosis', '617', NULL, 'regular', NULL, 'any', 3, 2, 2, 12, 1, 0, false, 1798565072383, '3H 6D 7S 8H AS KH QC TH', '[[["3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC"],1],[["TH","8H"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]', '8H draw draw', 1798565066482, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '[]', '{"7f4528f6":1798565072383,"b5a1a6e1":1798565072123}', 2, '8H', 1798565072531, 1798565073086, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '64358dd112d30b2b', 'practice', 'osmosis', '617', NULL, 'practice', NULL, 'any', 0, 2, 1, 0, 0, 0, false, 1798565072383, '3H 6D 7S 8H AS KH QC TH', '[[["9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC","3H"],1],[["TH"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S","8H"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]', 'draw draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, true, false, '[]', '{"7f4528f6":1798565066482,"b5a1a6e1":1798565072123}', 0, '', 1798565072531, 1798565073086, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '8c8ddcc1f7a81c6b', 'learn', 'peek-3', '142', NULL, 'practice', NULL, 'any', 2, 20, 52, 0, 0, 0, false, 1798565073702, '2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS', '[[[],[],0],[["TD","3D","5D","8D","6D","KD","2D","4D","7D","QD","JD","9D","AD"],["TH","5H","4H","JH","2H","3H","6H","KH","8H","9H","QH","AH","7H"],["TC","3C","JC","5C","KC","8C","6C","4C","2C","9C","QC","AC","7C"],["TS","JS","5S","6S","4S","KS","3S","8S","QS","2S","AS","7S","9S"]],[[],[],[],[]],[],[]]', 'draw QS draw draw redeal draw AH draw draw redeal draw AC 2S 7H draw AS draw 7C 7S 9S', NULL, NULL, 'won', 1798565073702, 52, 20, 'draw QS draw draw redeal draw AH draw draw redeal draw AC 2S 7H draw AS draw 7C 7S 9S', 0, false, false, false, '[[12,20]]', '{"7f4528f6":1798565073702}', 0, '', 1798565073191, 1798565073733, '3D 5D 8D draw draw 6D draw draw KD draw draw draw draw draw 2D draw draw draw 4D 7D redeal draw draw draw draw draw draw draw TH 5H QD draw draw 4H JD draw redeal draw draw draw draw draw draw JH draw draw draw redeal draw draw draw draw draw draw draw draw 2H draw redeal draw 3H 9D TC 3C 6H JC draw TS JS draw draw draw draw draw 5C 5S draw redeal draw draw draw AD draw KH KC 8H 8C 6C 6S 4C 2C 9H 4S QH draw draw redeal draw draw 9C KS 3S draw 8S draw QC draw redeal', 'lesson-planning-a-pass');
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', '15d45b66d31de5c9', 'practice', 'peek', '617', NULL, 'practice', NULL, 'any', 1, 2, 2, 0, 0, 0, false, 1798565074082, '2D 3S 5C 5S 6D 7D 7S 8C 8H AC AD AH AS KH QC QD TD TH', '[[["3H","9D","6S","8D","3D","TC","KD","5H","9S","3C","8S","7H","4D","JS","4C","QS","9C","9H","7C","6H","2C","2S","4S","TS","2H","5D","JC","6C","JH","QH","JD","KS","KC","4H"],["QC"],1],[["TH","8H"],[],[],[]],[["7D","5S","TD","6D"],["AD","8C","7S"],["5C","2D","QD","AS"],["3S","AH","AC","KH"]],[],[]]', '8H draw', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '[]', '{"7f4528f6":1798565074082}', 0, '', 1798565073867, 1798565074100, '', NULL);
INSERT INTO public.games VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 'ecb47171f35c257b', 'osmosis-3', 'osmosis-3', '5', NULL, 'regular', NULL, 'any', 0, 0, 1, 0, 0, 0, false, 1798565074149, '2C 3C 3S 4D 4S', '[[["5D","KC","3H","KD","5H","6S","8D","TD","7S","JD","7H","8H","JH","JC","7D","5S","QH","8C","9D","KS","QD","4H","AC","2H","TC","TH","6D","6H","6C","QC","JS","9S","AD","7C","TS"],[],0],[["3S"],[],[],[]],[["AH","4C","5C","4D"],["8S","9H","AS","2C"],["2D","2S","9C","3C"],["QS","3D","KH","4S"]],[],[]]', '', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, false, false, '[]', '{"7f4528f6":1798565074149}', 0, '', 1798565074149, 1798565074210, '', NULL);
INSERT INTO public.invites VALUES ('eeb1267107cac8c5445979d4a1bed4a8fbd00590d8bb645178678f1aeec0f87d', 'eK87PJgXpTruKzZRFB6eldFVF6kLsQi4KdJJ9pdVy4B', 1798565674387, 'f46b1ffe38f7327f263dc6c31fbeeee299397a6df8b439709b2ddcfe0ea13729');
INSERT INTO public.osmosis_version VALUES ('5');
INSERT INTO public.players VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 1798565074601, 0, 2);
INSERT INTO public.players VALUES ('d8fc084f9a4d8de1b9f217a5d4320dce0dfbbbcd4eea81e460802c5819f8a816', 1798565074826, 1798565074826, 1);
SELECT pg_catalog.setval('public.feedback_id_seq', 1, true);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (player, id);
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.osmosis_version
    ADD CONSTRAINT osmosis_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
CREATE INDEX feedback_by_player ON public.feedback USING btree (player);
CREATE INDEX games_by_place ON public.games USING btree (player, place);
CREATE INDEX games_by_saving ON public.games USING btree (player, saved_at, id);
CREATE INDEX games_by_start ON public.games USING btree (player, started_at, id);
CREATE INDEX games_for_statistics ON public.games USING btree (player, rules, started_at, date, level, verdict, outcome, finished_at, final_played, final_seconds, final_helped);
CREATE INDEX games_to_clear ON public.games USING btree (started_at) WHERE (started_at IS NULL);
CREATE INDEX games_to_judge ON public.games USING btree (finished_at) WHERE ((outcome = 'lost'::text) AND (verdict IS NULL) AND (level = 'any'::text));
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
