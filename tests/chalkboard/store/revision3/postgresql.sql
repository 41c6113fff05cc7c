CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.answers (
    learner_id character varying(32) NOT NULL,
    lesson character varying(16) NOT NULL,
    question character varying(128) NOT NULL,
    attempt integer NOT NULL,
    given text NOT NULL,
    verdict character varying(16) NOT NULL,
    mistake character varying(64),
    created double precision NOT NULL
);
CREATE TABLE public.classes (
    id character varying(32) NOT NULL,
    code character varying(16) NOT NULL,
    key character varying(64) NOT NULL,
    name text NOT NULL,
    plan json NOT NULL,
    version integer NOT NULL,
    used double precision NOT NULL
);
CREATE TABLE public.devices (
    token_hash character varying(64) NOT NULL,
    learner_id character varying(32) NOT NULL
);
CREATE TABLE public.documents (
    learner_id character varying(32) NOT NULL,
    name character varying(64) NOT NULL,
    format integer NOT NULL,
    revision integer NOT NULL,
    content json NOT NULL,
    updated double precision NOT NULL
);
CREATE TABLE public.learners (
    id character varying(32) NOT NULL,
    code character varying(16) NOT NULL,
    settings json NOT NULL,
    created double precision NOT NULL
);
CREATE TABLE public.moves (
    table_id character varying(32) NOT NULL,
    ply integer NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.places (
    table_id character varying(32) NOT NULL,
    seat integer NOT NULL,
    learner_id character varying(32) NOT NULL
);
CREATE TABLE public.pupils (
    learner_id character varying(32) NOT NULL,
    class_id character varying(32) NOT NULL,
    name text NOT NULL,
    name_key character varying(255) NOT NULL,
    table_id character varying(32),
    return_code character varying(16),
    return_until double precision,
    joined double precision NOT NULL
);
CREATE TABLE public.shared (
    table_id character varying(32) NOT NULL,
    class_id character varying(32),
    helps boolean NOT NULL,
    next_id character varying(32)
);
CREATE TABLE public.sharers (
    token_hash character varying(64) NOT NULL,
    learner_id character varying(32) NOT NULL
);
CREATE TABLE public.steps (
    learner_id character varying(32) NOT NULL,
    lesson character varying(16) NOT NULL,
    step character varying(64) NOT NULL,
    done boolean NOT NULL,
    activities json NOT NULL,
    updated double precision NOT NULL
);
CREATE TABLE public.tables (
    id character varying(32) NOT NULL,
    learner_id character varying(32) NOT NULL,
    game character varying(16) NOT NULL,
    link character varying(255) NOT NULL,
    header text NOT NULL,
    seats json NOT NULL,
    notes json NOT NULL,
    version integer NOT NULL,
    ply integer NOT NULL,
    result character varying(64) NOT NULL,
    finished boolean NOT NULL,
    updated double precision NOT NULL
);
CREATE TABLE public.teachers (
    token_hash character varying(64) NOT NULL,
    class_id character varying(32) NOT NULL
);
INSERT INTO public.alembic_version VALUES ('3');
INSERT INTO public.answers VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'U3', 'guess.stuck', 0, '10%', 'wrong', NULL, 1790152677.5637007);
INSERT INTO public.answers VALUES ('77edfff91cf664764e94d59d4a1101d0', 'U1', 'guess.common', 0, 'seven', 'right', NULL, 1798619878.6562192);
INSERT INTO public.classes VALUES ('b397075e0f3c378066366469b0c72cf0', 'WR3QHD', 'e78f6882f2c953e5704104b05729760e', '7Б', '{"path": "u1", "params": {}, "summons": 1, "step": "guess", "hold": false, "paused": false, "locked": false, "helps": true, "revealed": {}, "tallies": {}}', 3, 1790152678.557435);
INSERT INTO public.devices VALUES ('1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755', '4b8fdc36fc1c86978b2557d563a4659c');
INSERT INTO public.devices VALUES ('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942', '009038a2429cc66b3a05629d27e1b45d');
INSERT INTO public.devices VALUES ('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7', '77edfff91cf664764e94d59d4a1101d0');
INSERT INTO public.devices VALUES ('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257', 'e28cfa1611651916f1f7a2d9999d0d17');
INSERT INTO public.documents VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'notes', 1, 1, '{"who": "\u0410\u043d\u044f"}', 1790152677.6249225);
INSERT INTO public.learners VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'WEZ7N3QJBW9Y', '{}', 1790152677.2459276);
INSERT INTO public.learners VALUES ('4b8fdc36fc1c86978b2557d563a4659c', 'SEJVWEDMKEXF', '{}', 1790152677.6357093);
INSERT INTO public.learners VALUES ('11e2f3be97a362ba72e9337360655a84', 'A74WMPE74MGH', '{"lang": "en"}', 1790152677.7164793);
INSERT INTO public.learners VALUES ('dda84968cdc94f230090b3032b4f7568', 'VAZ9SEPMB8ER', '{}', 1790152677.8401651);
INSERT INTO public.learners VALUES ('0bd17666910ca220d0f42e11f232c140', '3TCPXVJZZW7C', '{}', 1790152677.9615412);
INSERT INTO public.learners VALUES ('009038a2429cc66b3a05629d27e1b45d', 'AVAXYKXTYM3D', '{"lang": "en", "summons": "0/074499144d5dfb82697508c4fb58e043"}', 1790152677.7779772);
INSERT INTO public.learners VALUES ('e28cfa1611651916f1f7a2d9999d0d17', 'VV5H8BVHQGFK', '{"lang": "en", "summons": "0/31998697cfe6b80fc7d420881b7f5c2e"}', 1790152678.03994);
INSERT INTO public.learners VALUES ('77edfff91cf664764e94d59d4a1101d0', 'M3YPMGTXZSFS', '{"lang": "en", "summons": "1/None"}', 1790152677.9022582);
INSERT INTO public.moves VALUES ('9bd597ba4e2fd3f1d6873fb72e4374c8', 0, '[0,"draw"]');
INSERT INTO public.moves VALUES ('6a28c84ca4cacb2afc120ea0c26569f6', 0, '[0,"draw"]');
INSERT INTO public.moves VALUES ('f5072c4774493aa57b3c7e37b7eb9f5f', 0, '[0,"draw"]');
INSERT INTO public.moves VALUES ('31998697cfe6b80fc7d420881b7f5c2e', 0, '[1,"draw"]');
INSERT INTO public.places VALUES ('074499144d5dfb82697508c4fb58e043', 0, '11e2f3be97a362ba72e9337360655a84');
INSERT INTO public.places VALUES ('074499144d5dfb82697508c4fb58e043', 1, '009038a2429cc66b3a05629d27e1b45d');
INSERT INTO public.places VALUES ('31998697cfe6b80fc7d420881b7f5c2e', 0, 'e28cfa1611651916f1f7a2d9999d0d17');
INSERT INTO public.places VALUES ('31998697cfe6b80fc7d420881b7f5c2e', 1, '77edfff91cf664764e94d59d4a1101d0');
INSERT INTO public.pupils VALUES ('11e2f3be97a362ba72e9337360655a84', 'b397075e0f3c378066366469b0c72cf0', 'Zoe', 'zoe', NULL, NULL, NULL, 1790152677.7169867);
INSERT INTO public.pupils VALUES ('009038a2429cc66b3a05629d27e1b45d', 'b397075e0f3c378066366469b0c72cf0', 'Алёна', 'алёна', NULL, NULL, NULL, 1790152677.7785356);
INSERT INTO public.pupils VALUES ('e28cfa1611651916f1f7a2d9999d0d17', 'b397075e0f3c378066366469b0c72cf0', 'Fox', 'fox', NULL, NULL, NULL, 1790152678.0406256);
INSERT INTO public.pupils VALUES ('77edfff91cf664764e94d59d4a1101d0', 'b397075e0f3c378066366469b0c72cf0', 'Алена', 'алена', NULL, 'V5ZVDGG7', 1790153578.5875108, 1790152677.9028177);
INSERT INTO public.shared VALUES ('074499144d5dfb82697508c4fb58e043', 'b397075e0f3c378066366469b0c72cf0', true, NULL);
INSERT INTO public.shared VALUES ('31998697cfe6b80fc7d420881b7f5c2e', 'b397075e0f3c378066366469b0c72cf0', true, NULL);
INSERT INTO public.sharers VALUES ('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942', '11e2f3be97a362ba72e9337360655a84');
INSERT INTO public.sharers VALUES ('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942', '4f17ea5e9b76c5c78d62c5471d3b9872');
INSERT INTO public.sharers VALUES ('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942', '009038a2429cc66b3a05629d27e1b45d');
INSERT INTO public.sharers VALUES ('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7', '77edfff91cf664764e94d59d4a1101d0');
INSERT INTO public.sharers VALUES ('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7', 'dda84968cdc94f230090b3032b4f7568');
INSERT INTO public.sharers VALUES ('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257', 'e28cfa1611651916f1f7a2d9999d0d17');
INSERT INTO public.sharers VALUES ('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257', '0bd17666910ca220d0f42e11f232c140');
INSERT INTO public.steps VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'U3', 'guess', true, '{}', 1790152677.5667257);
INSERT INTO public.steps VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'U3', 'deal', false, '{"hands": {"trials": 1, "hits": 0, "opened": 1, "trace": [[1, 0]], "last": [false, ["blue-7", "blue-6", "blue-8", "yellow-9", "red-1", "blue-1", "red-3"]], "passed": false}}', 1790152677.5963328);
INSERT INTO public.steps VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'H1', 'guess', false, '{}', 1790152677.6046345);
INSERT INTO public.steps VALUES ('4f17ea5e9b76c5c78d62c5471d3b9872', 'C1', 'guess', false, '{}', 1790152677.614084);
INSERT INTO public.steps VALUES ('77edfff91cf664764e94d59d4a1101d0', 'U1', 'guess', true, '{}', 1798619878.6567414);
INSERT INTO public.steps VALUES ('77edfff91cf664764e94d59d4a1101d0', 'U1', 'draw', false, '{"tally": {"ranks": {"reverse": 1, "draw2": 2, "5": 2, "3": 1, "wild": 1, "skip": 2, "9": 1, "2": 1}, "last": ["red-draw2", "red-5", "yellow-3", "wild", "blue-skip", "red-draw2", "green-5", "green-9", "blue-skip", "red-2"], "passed": false}}', 1798619878.75316);
INSERT INTO public.tables VALUES ('9bd597ba4e2fd3f1d6873fb72e4374c8', '4f17ea5e9b76c5c78d62c5471d3b9872', 'uno', 'seed=7', '{"version": 1, "game": "uno", "revision": 1, "options": {"players": 4, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 7, "start": null, "chance": ["red-7 green-skip red-4 green-draw2 yellow-2 blue-1 blue-5 green-7 red-reverse red-6 blue-8 red-1 red-draw2 blue-9 green-8 yellow-4 blue-skip red-6 yellow-3 wild red-4 red-8 blue-4 blue-draw2 yellow-5 blue-9 wild4 wild4 red-8 red-7 green-1 blue-4 green-3 blue-6 yellow-skip red-2 yellow-9 blue-8 blue-7 red-2 red-9 blue-3 blue-reverse red-0 green-4 blue-skip yellow-2 red-reverse yellow-6 green-reverse blue-5 green-5 green-5 green-9 blue-2 yellow-7 green-9 yellow-9 green-6 yellow-skip red-draw2 yellow-1 yellow-reverse green-2 wild4 blue-0 green-8 yellow-8 yellow-5 green-draw2 red-5 wild red-9 red-1 green-2 yellow-6 yellow-3 yellow-1 green-7 blue-6 yellow-draw2 red-3 red-3 yellow-8 red-skip yellow-0 yellow-7 green-skip red-skip red-5 blue-reverse yellow-draw2 blue-draw2 blue-7 green-4 yellow-reverse green-reverse green-3 wild4 green-1 blue-1 wild green-6 wild green-0 yellow-4 blue-2 blue-3"]}', '[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}, {"name": "", "bot": "beginner"}]', '{}', 1, 1, '1688d907e12e5c9e', false, 1790152677.310625);
INSERT INTO public.tables VALUES ('6a28c84ca4cacb2afc120ea0c26569f6', '4f17ea5e9b76c5c78d62c5471d3b9872', 'uno', '', '{"version": 1, "game": "uno", "revision": 1, "options": {"players": 4, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 233785606962992973046171229701085560202, "start": null, "chance": ["red-7 yellow-2 yellow-draw2 blue-7 blue-skip yellow-skip yellow-5 yellow-1 green-1 blue-9 yellow-5 yellow-7 red-4 blue-0 yellow-7 green-9 green-0 blue-reverse red-8 yellow-0 yellow-skip green-9 yellow-4 wild4 yellow-9 blue-reverse green-skip blue-6 blue-3 green-6 wild yellow-3 red-3 blue-draw2 red-2 green-7 blue-1 green-7 red-draw2 green-3 green-reverse red-8 wild4 wild4 green-3 green-4 yellow-6 blue-draw2 red-reverse green-1 green-2 green-4 blue-2 green-8 green-draw2 yellow-reverse green-2 blue-9 yellow-6 green-6 wild red-0 red-5 yellow-2 red-1 blue-2 wild4 blue-5 red-9 yellow-1 blue-8 red-9 blue-1 green-5 red-skip green-reverse green-draw2 red-1 red-draw2 green-skip wild red-4 yellow-4 blue-skip blue-3 red-3 yellow-8 red-5 yellow-reverse red-7 red-skip red-2 blue-7 red-6 green-8 blue-4 blue-4 yellow-8 blue-8 red-reverse blue-5 blue-6 yellow-3 red-6 yellow-draw2 wild green-5 yellow-9"]}', '[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}, {"name": "", "bot": "beginner"}]', '{}', 1, 1, '850cf57fa1884352', false, 1790152677.369882);
INSERT INTO public.tables VALUES ('f5072c4774493aa57b3c7e37b7eb9f5f', '4f17ea5e9b76c5c78d62c5471d3b9872', 'uno', '', '{"version": 1, "game": "uno", "revision": 1, "options": {"players": 3, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 162944623981276525164058890578597060643, "start": null, "chance": ["red-2 green-6 green-1 blue-reverse green-6 yellow-draw2 blue-6 blue-4 yellow-8 yellow-6 green-5 yellow-1 blue-5 yellow-4 blue-3 green-reverse blue-skip wild4 red-2 blue-8 red-3 blue-1 green-3 red-1 blue-9 red-0 green-2 red-5 wild4 green-8 blue-5 yellow-draw2 yellow-4 yellow-reverse green-5 green-7 blue-6 green-draw2 red-5 yellow-8 green-9 yellow-5 red-reverse green-7 green-3 red-9 green-4 wild wild4 red-6 blue-7 yellow-skip blue-reverse red-draw2 red-1 red-9 yellow-9 blue-1 blue-3 red-6 green-8 blue-7 blue-2 red-7 blue-draw2 yellow-7 yellow-3 green-draw2 green-1 yellow-skip green-9 yellow-2 yellow-6 yellow-5 red-reverse green-4 red-8 yellow-7 yellow-2 green-2 wild red-skip red-7 blue-draw2 green-skip blue-skip yellow-1 blue-0 red-3 yellow-3 blue-2 wild red-skip green-reverse wild4 green-0 blue-4 green-skip red-4 yellow-0 blue-9 red-draw2 yellow-9 wild blue-8 red-4 red-8 yellow-reverse"]}', '[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}]', '{}', 1, 1, '21fae96dcb98af78', false, 1790152677.5065792);
INSERT INTO public.tables VALUES ('074499144d5dfb82697508c4fb58e043', '4b8fdc36fc1c86978b2557d563a4659c', 'uno', 'shared', '{"version": 1, "game": "uno", "revision": 1, "options": {"players": 2, "deck": "classic", "custom": [], "target": 0, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 307913938837381339925136540957960062762, "start": null, "chance": ["red-1 green-5 blue-6 yellow-draw2 green-reverse blue-8 wild red-9 green-7 red-5 blue-2 wild4 yellow-9 yellow-7 red-0 red-7 blue-reverse yellow-reverse yellow-skip blue-draw2 green-2 yellow-4 red-6 blue-skip red-draw2 red-5 yellow-5 green-skip yellow-5 blue-9 green-3 yellow-1 red-reverse red-2 yellow-skip wild yellow-1 yellow-0 yellow-reverse green-8 red-skip yellow-3 blue-8 red-skip green-2 blue-skip green-8 red-9 yellow-6 yellow-3 blue-7 green-6 blue-1 green-draw2 wild yellow-2 yellow-9 red-4 blue-5 blue-4 wild4 green-1 blue-3 blue-reverse green-9 blue-1 red-7 yellow-7 blue-9 green-9 red-3 yellow-8 blue-0 yellow-draw2 red-reverse wild4 green-5 green-3 red-8 blue-6 red-2 green-reverse green-7 yellow-6 blue-draw2 blue-3 green-4 red-8 wild green-6 green-skip green-0 red-3 blue-4 yellow-8 blue-5 red-1 red-draw2 green-1 green-draw2 yellow-4 yellow-2 red-6 wild4 blue-2 red-4 blue-7 green-4"]}', '[{"name": "", "bot": null}, {"name": "", "bot": null}]', '{}', 0, 0, 'e14c4025079ed1c0', false, 1790152678.1230295);
INSERT INTO public.tables VALUES ('31998697cfe6b80fc7d420881b7f5c2e', '4b8fdc36fc1c86978b2557d563a4659c', 'uno', 'shared', '{"version": 1, "game": "uno", "revision": 1, "options": {"players": 2, "deck": "classic", "custom": [], "target": 0, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 337836745047492927581399152981901356077, "start": null, "chance": ["yellow-1 blue-skip blue-7 blue-2 green-0 green-4 wild green-skip red-2 green-2 green-9 blue-3 blue-9 red-4 green-reverse blue-reverse yellow-1 blue-4 red-3 yellow-5 wild4 red-2 yellow-skip green-5 green-2 blue-1 red-7 yellow-7 blue-2 green-draw2 green-7 blue-9 green-9 yellow-6 yellow-7 yellow-0 red-5 green-draw2 red-skip yellow-3 red-8 blue-6 red-1 green-3 blue-5 red-draw2 wild4 green-6 blue-draw2 red-6 wild yellow-3 green-7 red-reverse yellow-9 red-9 red-skip red-6 yellow-8 red-5 wild4 red-4 yellow-6 yellow-skip yellow-8 yellow-2 green-8 red-draw2 blue-reverse wild green-skip blue-8 yellow-4 blue-draw2 blue-1 yellow-draw2 red-1 green-4 green-1 blue-0 yellow-reverse green-8 blue-8 red-0 yellow-4 green-reverse blue-7 blue-3 blue-6 red-reverse red-8 green-6 yellow-9 yellow-draw2 yellow-2 blue-4 red-3 blue-skip green-5 red-7 blue-5 green-1 green-3 wild wild4 yellow-5 yellow-reverse red-9"]}', '[{"name": "", "bot": null}, {"name": "", "bot": null}]', '{}', 1, 1, 'cdd3792be2f12d1f', false, 1790152678.4048932);
INSERT INTO public.teachers VALUES ('1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755', 'b397075e0f3c378066366469b0c72cf0');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT pk_answers PRIMARY KEY (learner_id, lesson, question, attempt);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT pk_classes PRIMARY KEY (id);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT pk_devices PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT pk_documents PRIMARY KEY (learner_id, name);
ALTER TABLE ONLY public.learners
    ADD CONSTRAINT pk_learners PRIMARY KEY (id);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT pk_moves PRIMARY KEY (table_id, ply);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT pk_places PRIMARY KEY (table_id, seat);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT pk_pupils PRIMARY KEY (learner_id);
ALTER TABLE ONLY public.shared
    ADD CONSTRAINT pk_shared PRIMARY KEY (table_id);
ALTER TABLE ONLY public.sharers
    ADD CONSTRAINT pk_sharers PRIMARY KEY (token_hash, learner_id);
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT pk_steps PRIMARY KEY (learner_id, lesson, step);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT pk_tables PRIMARY KEY (id);
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT pk_teachers PRIMARY KEY (token_hash, class_id);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT uq_classes_code UNIQUE (code);
ALTER TABLE ONLY public.classes
    ADD CONSTRAINT uq_classes_key UNIQUE (key);
ALTER TABLE ONLY public.learners
    ADD CONSTRAINT uq_learners_code UNIQUE (code);
ALTER TABLE ONLY public.places
    ADD CONSTRAINT uq_places_table_id UNIQUE (table_id, learner_id);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT uq_pupils_class_id UNIQUE (class_id, name_key);
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT uq_pupils_return_code UNIQUE (return_code);
CREATE INDEX ix_devices_learner_id ON public.devices USING btree (learner_id);
CREATE INDEX ix_places_learner_id ON public.places USING btree (learner_id);
CREATE INDEX ix_shared_class_id ON public.shared USING btree (class_id);
CREATE INDEX ix_tables_learner_id ON public.tables USING btree (learner_id);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT fk_answers_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT fk_devices_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.documents
    ADD CONSTRAINT fk_documents_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT fk_moves_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT fk_places_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.places
    ADD CONSTRAINT fk_places_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT fk_pupils_class_id FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT fk_pupils_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pupils
    ADD CONSTRAINT fk_pupils_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.shared
    ADD CONSTRAINT fk_shared_class_id FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shared
    ADD CONSTRAINT fk_shared_table_id FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sharers
    ADD CONSTRAINT fk_sharers_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.steps
    ADD CONSTRAINT fk_steps_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT fk_tables_learner_id FOREIGN KEY (learner_id) REFERENCES public.learners(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.teachers
    ADD CONSTRAINT fk_teachers_class_id FOREIGN KEY (class_id) REFERENCES public.classes(id) ON DELETE CASCADE;
