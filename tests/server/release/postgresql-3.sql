CREATE TABLE public.devices (
    id text NOT NULL,
    player text NOT NULL,
    name text NOT NULL,
    seen_at bigint NOT NULL,
    sequence bigint NOT NULL,
    sharing integer
);
CREATE TABLE public.documents (
    player text NOT NULL,
    id text NOT NULL,
    document text NOT NULL,
    section text NOT NULL,
    started bigint NOT NULL,
    rules text,
    cards text,
    "group" text,
    summary text,
    sequence bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.feedback (
    id integer NOT NULL,
    player text NOT NULL,
    sent_at bigint NOT NULL,
    message text NOT NULL,
    contact text,
    record text,
    device text,
    outbox_id text
);
CREATE SEQUENCE public.feedback_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.feedback_id_seq OWNED BY public.feedback.id;
CREATE TABLE public.invites (
    id text NOT NULL,
    player text NOT NULL,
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
    sequence bigint DEFAULT 1 NOT NULL
);
ALTER TABLE ONLY public.feedback ALTER COLUMN id SET DEFAULT nextval('public.feedback_id_seq'::regclass);
INSERT INTO public.devices VALUES ('d64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', 'be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'Chrome on Linux', 1798878139675, 1798878139697, NULL);
INSERT INTO public.devices VALUES ('80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238', 'be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'Safari on iPhone', 1798878139919, 1798878139697, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', '3a651ea93a3b95cb', '{"id":"3a651ea93a3b95cb","rules":"osmosis","kind":"regular","level":"any","moves":"draw","played":1,"seen":"2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS","seconds":184,"undos":1,"hints":0,"helped":false,"stamps":{"362e6317":1,"e37d007f":1798565027267},"revision":[1798565027267,"e37d007f"],"version":0,"touched_at":1798565027267,"deal":"18","started_at":"2026-12-29T17:23:46.974000Z","furthest":"8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD","replaced":true,"ending":{"at":"2026-12-29T17:23:47.114000Z","seconds":184,"helped":false,"undos":1,"moves":"8C draw draw 6C draw JC draw draw 4C draw draw draw draw draw draw 5C draw 2H 8H draw draw draw draw draw draw 7C 7H draw 2S 8S 2D 8D 9C draw QC draw QH QS QD draw TC draw 9H draw draw draw KC draw 3C draw draw 7S draw 9S draw draw 7D draw AC draw 3H 3S 3D draw KH KS 6H redeal draw JH JS JD draw 6S draw 5H 5S draw 4H draw 4S 4D draw 9D draw TH draw KD draw draw AH draw AS AD draw 5D draw 6D draw TS TD"},"home":1,"furthest_home":52,"final_home":52}', 'games', 1798565026974, 'osmosis', 'osmosis 18', NULL, '["osmosis",1798565026974,null,"any",null,"won",1798565027114,101,184,false,1,null,false,null]', 1798878137729, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'de925ef34863a2c3', '{"id":"de925ef34863a2c3","rules":"klondike","kind":"regular","level":"any","moves":"draw 3S-4 2D-4 TC-7 draw QS-3 JD-3 2S-1 draw draw QD-2 draw JS-2 draw draw 9H-3 8C-3 7H-3 draw draw TD-2 draw AC draw draw draw draw 9C-2 draw AS 2S 2D-5 3S 3C-4 8D-2 6D-5 3H-6 KS-1 7S-2 KH-5 4S 2C KC-3 TH-7 draw draw AH draw 9S-7 draw QH-1 JC-1 2H QC-2 AD 2D 3C 3H 4H 4C 5S JH-2 5C 6C draw 6S draw 3D 4D 5D 6D 7S 7D 5H 8D 8H-1 6H 7H 7C 8H 8C 9C 9H TC draw 9D TD JD draw 8S 9S TH JC JH QH QC draw TS JS QD KC QS KS KD KH","played":105,"seen":"2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS","seconds":301,"undos":0,"hints":0,"helped":false,"stamps":{"7d6c375b":1,"e37d007f":1798565027538},"revision":[1798565027538,"e37d007f"],"version":0,"touched_at":1798565027538,"deal":"148","started_at":"2026-12-29T17:23:47.538000Z","ending":{"at":"2026-12-29T17:23:47.538000Z","seconds":301,"helped":false,"undos":0},"on_table":true,"home":52,"final_home":52}', 'games', 1798565027538, 'klondike', 'klondike 148', 'regular', '["klondike",1798565027538,null,"any",null,"won",1798565027538,105,301,false,0,null,false,685]', 1798878137731, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'afb35de3facee0b4', '{"id":"afb35de3facee0b4","rules":"peek-3","kind":"daily","level":"winnable","moves":"draw","played":1,"seen":"2D 3D 3H 5C 6H 7D 8D 8S 9H 9S AH JD JH KC QD QH QS TC TD TH","seconds":0,"undos":0,"hints":1,"helped":true,"stamps":{"822e57fd":1,"e37d007f":1798565029386},"revision":[1798565029386,"e37d007f"],"version":0,"touched_at":1798565029386,"deal":"85217487","date":"2024-02-29","started_at":"2026-12-29T17:23:49.386000Z","on_table":true,"home":1}', 'games', 1798565029386, 'peek-3', 'peek-3 85217487', '2024-02-29', '["peek-3",1798565029386,"2024-02-29","winnable",null,null,0,0,0,false,0,null,false,null]', 1798878137732, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'ff1f79f0459e8c63', '{"id":"ff1f79f0459e8c63","rules":"canfield","kind":"linked","level":"any","moves":"draw","played":1,"seen":"3D 4C 5H 5S 8C 8H 9S KS QH","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{"dfb3126f":1,"e37d007f":1798565029578},"revision":[1798565029578,"e37d007f"],"version":0,"touched_at":1798565029578,"deal":"99999999999999999999","started_at":"2026-12-29T17:23:49.578000Z","on_table":true,"home":1}', 'games', 1798565029578, 'canfield', 'canfield 99999999999999999999', NULL, '["canfield",1798565029578,null,"any",null,null,0,0,0,false,0,null,false,null]', 1798878137733, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', '8f2ec9724291f0ce', '{"id":"8f2ec9724291f0ce","rules":"osmosis","kind":"regular","level":"any","moves":"8H draw draw","played":2,"seen":"3H 6D 7S 8H AS KH QC TH","seconds":12,"undos":1,"hints":0,"helped":false,"stamps":{"95eebca2":1,"d6491277":1798565034354,"e37d007f":1798565034572},"revision":[1798565034572,"e37d007f"],"version":0,"touched_at":1798565034572,"deal":"617","started_at":"2026-12-29T17:23:49.670000Z","furthest":"8H","on_table":true,"home":2,"furthest_home":2}', 'games', 1798565029670, 'osmosis', 'osmosis 617', 'regular', '["osmosis",1798565029670,null,"any",null,null,0,0,0,false,0,null,false,null]', 1798878137734, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'a247f6e0477fd9bb', '{"id":"a247f6e0477fd9bb","rules":"osmosis","kind":"practice","level":"any","moves":"draw draw","played":2,"seen":"3H 6D 7S 8H AS KH QC TH","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{"c518036c":1,"d6491277":1798565034354,"e37d007f":1798565029670},"revision":[1798565034354,"d6491277"],"version":0,"touched_at":1798565034354,"deal":"617","branch":true,"home":1}', 'branches', 0, 'osmosis', 'osmosis 617', 'practice', NULL, 1798878137735, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', '8c8ddcc1f7a81c6b', '{"id":"8c8ddcc1f7a81c6b","rules":"peek-3","kind":"practice","level":"any","moves":"draw QS draw draw redeal draw AH draw draw redeal draw AC 2S 7H draw AS draw 7C 7S 9S","played":20,"seen":"2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S 8C 8D 8H 8S 9C 9D 9H 9S AC AD AH AS JC JD JH JS KC KD KH KS QC QD QH QS TC TD TH TS","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{"5b3491ed":1,"e37d007f":1798565036371},"revision":[1798565036371,"e37d007f"],"version":0,"touched_at":1798565036371,"deal":"142","opening":"3D 5D 8D draw draw 6D draw draw KD draw draw draw draw draw 2D draw draw draw 4D 7D redeal draw draw draw draw draw draw draw TH 5H QD draw draw 4H JD draw redeal draw draw draw draw draw draw JH draw draw draw redeal draw draw draw draw draw draw draw draw 2H draw redeal draw 3H 9D TC 3C 6H JC draw TS JS draw draw draw draw draw 5C 5S draw redeal draw draw draw AD draw KH KC 8H 8C 6C 6S 4C 2C 9H 4S QH draw draw redeal draw draw 9C KS 3S draw 8S draw QC draw redeal","exercise":"lesson-planning-a-pass","steps":[[12,20]],"ending":{"at":"2026-12-29T17:23:56.371000Z","seconds":0,"helped":false,"undos":0},"home":52,"final_home":52}', 'solved', 0, 'peek-3', 'peek-3 142', 'learn', NULL, 1798878137736, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'eb74f5d662de8e2f', '{"id":"eb74f5d662de8e2f","rules":"klondike","kind":"practice","level":"any","moves":"draw","played":1,"seen":"2D 3H 3S 4H 7H JD KC KH","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{"efc51b23":1},"revision":[1,"efc51b23"],"version":1,"touched_at":1798878137979,"deal":"148"}', 'scratch', 0, 'klondike', 'klondike 148', 'practice', NULL, 1798878138006, 1801470138005);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'b3aecda992a14581', '{"id":"b3aecda992a14581","rules":"osmosis","kind":"regular","level":"any","moves":"draw","played":1,"seen":"2D 6D 9C JC QS TD","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{"c930abe2":1,"e37d007f":1798565027393},"revision":[1798565027393,"e37d007f"],"version":0,"touched_at":1798565027393,"deal":"2","started_at":"2026-12-29T17:23:47.393000Z","replaced":true,"ending":{"at":"2026-12-29T17:23:49.599000Z","seconds":0,"helped":false,"undos":0,"loss":"unwinnable"},"verdict":"unwinnable","home":1,"final_home":1}', 'games', 1798565027393, 'osmosis', 'osmosis 2', NULL, '["osmosis",1798565027393,null,"any","unwinnable","lost",1798565029599,1,0,false,0,"unwinnable",false,null]', 1798878139483, NULL);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', '8171ccf2f987df76', '{"id":"8171ccf2f987df76","rules":"osmosis","kind":"practice","level":"any","moves":"","played":0,"seen":"2C 3C 3S 4D 4S","seconds":0,"undos":0,"hints":0,"helped":false,"stamps":{},"revision":[0,"0"],"version":0,"touched_at":1798878138038,"deck":"AH 8S 2D QS 4C 9H 2S 3D 5C AS 9C KH 4D 2C 3C 4S 3S 5D KC 3H KD 5H 6S 8D TD 7S JD 7H 8H JH JC 7D 5S QH 8C 9D KS QD 4H AC 2H TC TH 6D 6H 6C QC JS 9S AD 7C TS","home":1}', 'scratch', 0, 'osmosis', 'osmosis AH 8S 2D QS 4C 9H 2S 3D 5C AS 9C KH 4D 2C 3C 4S 3S 5D KC 3H KD 5H 6S 8D TD 7S JD 7H 8H JH JC 7D 5S QH 8C 9D KS QD 4H AC 2H TC TH 6D 6H 6C QC JS 9S AD 7C TS', 'practice', NULL, 1798878139593, 1801470139592);
INSERT INTO public.documents VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 'de1e7ed0de1e7ed0', '{"id":"de1e7ed0de1e7ed0","deleted":true,"stamps":{"a":1}}', 'deleted', 0, NULL, NULL, NULL, NULL, 1798878139697, 1833438139696);
INSERT INTO public.feedback VALUES (1, 'be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 1798878139722, 'A fine table ♥', 'me', NULL, 'd64b93c9f1b60eb338e5cb415d6a36bd920edd0e9b36f7ea5c730d0e10ff147f', NULL);
INSERT INTO public.invites VALUES ('fe4cda60288dae0444a9abba56b009d13d424d9a40057135d13ac74fbcd32953', 'be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 1798878739744, '80383f974f22964fd6b7ae851b6ccc9180ed4e6fcb2e415bafcab6d822139238');
INSERT INTO public.osmosis_version VALUES ('6');
INSERT INTO public.players VALUES ('be20c4349be190b252378ba63ec112e30913ba9fb7899d3d26b67f9fb9c25e53', 1798878139696, 0, 1798878139697);
SELECT pg_catalog.setval('public.feedback_id_seq', 1, true);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (player, id);
ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.osmosis_version
    ADD CONSTRAINT osmosis_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
CREATE INDEX devices_by_player ON public.devices USING btree (player);
CREATE INDEX documents_by_cards ON public.documents USING btree (player, cards, section);
CREATE INDEX documents_by_expiry ON public.documents USING btree (expires_at);
CREATE INDEX documents_by_group ON public.documents USING btree ("group", player);
CREATE INDEX documents_by_section ON public.documents USING btree (player, section, started, id);
CREATE INDEX documents_by_sequence ON public.documents USING btree (player, sequence);
CREATE UNIQUE INDEX feedback_by_device ON public.feedback USING btree (device, outbox_id);
CREATE INDEX feedback_by_player ON public.feedback USING btree (player);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.invites
    ADD CONSTRAINT invites_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
