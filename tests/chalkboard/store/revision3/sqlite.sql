BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE answers (
	learner_id VARCHAR(32) NOT NULL, 
	lesson VARCHAR(16) NOT NULL, 
	question VARCHAR(128) NOT NULL, 
	attempt INTEGER NOT NULL, 
	given TEXT NOT NULL, 
	verdict VARCHAR(16) NOT NULL, 
	mistake VARCHAR(64), 
	created DOUBLE NOT NULL, 
	CONSTRAINT pk_answers PRIMARY KEY (learner_id, lesson, question, attempt), 
	CONSTRAINT fk_answers_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "answers" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','U3','guess.stuck',0,'10%','wrong',NULL,1.79015267421874833104e+09);
INSERT INTO "answers" VALUES('7a16668c0ab40bdc61edd5d5f9d3000c','U1','guess.common',0,'seven','right',NULL,1.79861987505212330817e+09);
CREATE TABLE classes (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	"plan" JSON NOT NULL, 
	version INTEGER NOT NULL, 
	used DOUBLE NOT NULL, 
	CONSTRAINT pk_classes PRIMARY KEY (id), 
	CONSTRAINT uq_classes_code UNIQUE (code), 
	CONSTRAINT uq_classes_key UNIQUE ("key")
);
INSERT INTO "classes" VALUES('9aa6df0b688570dd9641acd3326954e6','A47EJK','037ec496b66884bdb526f3e2351bdd0e','7Б','{"path": "u1", "params": {}, "summons": 1, "step": "guess", "hold": false, "paused": false, "locked": false, "helps": true, "revealed": {}, "tallies": {}}',3,1.79015267501691412925e+09);
CREATE TABLE devices (
	token_hash VARCHAR(64) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (token_hash), 
	CONSTRAINT fk_devices_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755','18cc603c58eb9d7cd59b988d3ef65f71');
INSERT INTO "devices" VALUES('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942','c1d8b35f74b0125ac20fe3192de1ae99');
INSERT INTO "devices" VALUES('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7','7a16668c0ab40bdc61edd5d5f9d3000c');
INSERT INTO "devices" VALUES('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257','eb098c1123fc271ed47c401c0939b0f5');
CREATE TABLE documents (
	learner_id VARCHAR(32) NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	format INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content JSON NOT NULL, 
	updated DOUBLE NOT NULL, 
	CONSTRAINT pk_documents PRIMARY KEY (learner_id, name), 
	CONSTRAINT fk_documents_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "documents" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','notes',1,1,'{"who": "\u0410\u043d\u044f"}',1.79015267432395219805e+09);
CREATE TABLE learners (
	id VARCHAR(32) NOT NULL, 
	code VARCHAR(16) NOT NULL, 
	settings JSON NOT NULL, 
	created DOUBLE NOT NULL, 
	CONSTRAINT pk_learners PRIMARY KEY (id), 
	CONSTRAINT uq_learners_code UNIQUE (code)
);
INSERT INTO "learners" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','PYGG25VF4TTZ','{}',1.79015267357392168041e+09);
INSERT INTO "learners" VALUES('18cc603c58eb9d7cd59b988d3ef65f71','DJ8WSB9BZBJH','{}',1.79015267433602094648e+09);
INSERT INTO "learners" VALUES('df0c1273850fb55c1a423be05aa7ccac','HWVFRJXEHPA6','{"lang": "en"}',1.79015267464300251e+09);
INSERT INTO "learners" VALUES('c1d8b35f74b0125ac20fe3192de1ae99','DRX9B3G97DNF','{"lang": "en", "summons": "0/3ac8e047ca99f9d8957f49ea6d729010"}',1.79015267474203872673e+09);
INSERT INTO "learners" VALUES('dec0ce5ac18c21bad0b911146e060f12','MJWAH9CD4NDZ','{}',1.79015267475405693057e+09);
INSERT INTO "learners" VALUES('7a16668c0ab40bdc61edd5d5f9d3000c','2BV8XFG6CG7Z','{"lang": "en", "summons": "1/None"}',1.79015267477496647832e+09);
INSERT INTO "learners" VALUES('a186ee89ca8eef220fdcb10a8c7cf9a8','F7XCQQHGVBYF','{}',1.79015267478584170343e+09);
INSERT INTO "learners" VALUES('eb098c1123fc271ed47c401c0939b0f5','CDGZVN44ERQY','{"lang": "en", "summons": "0/d7b0a78172350bae5b3c86c95126ffb8"}',1790152674.79949);
CREATE TABLE moves (
	table_id VARCHAR(32) NOT NULL, 
	ply INTEGER NOT NULL, 
	entry TEXT NOT NULL, 
	CONSTRAINT pk_moves PRIMARY KEY (table_id, ply), 
	CONSTRAINT fk_moves_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "moves" VALUES('7ffd6a803b6ad91c484c8b8bd6a3410d',0,'[0,"draw"]');
INSERT INTO "moves" VALUES('d89a3b609c49bf4a7d50cb739b1529d9',0,'[0,"draw"]');
INSERT INTO "moves" VALUES('c960dafa26c395ae41017eb3b2db1cd9',0,'[0,"draw"]');
INSERT INTO "moves" VALUES('d7b0a78172350bae5b3c86c95126ffb8',0,'[1,"draw"]');
CREATE TABLE places (
	table_id VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_places PRIMARY KEY (table_id, seat), 
	CONSTRAINT uq_places_table_id UNIQUE (table_id, learner_id), 
	CONSTRAINT fk_places_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_places_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "places" VALUES('d7b0a78172350bae5b3c86c95126ffb8',0,'7a16668c0ab40bdc61edd5d5f9d3000c');
INSERT INTO "places" VALUES('d7b0a78172350bae5b3c86c95126ffb8',1,'eb098c1123fc271ed47c401c0939b0f5');
INSERT INTO "places" VALUES('3ac8e047ca99f9d8957f49ea6d729010',0,'df0c1273850fb55c1a423be05aa7ccac');
INSERT INTO "places" VALUES('3ac8e047ca99f9d8957f49ea6d729010',1,'c1d8b35f74b0125ac20fe3192de1ae99');
CREATE TABLE pupils (
	learner_id VARCHAR(32) NOT NULL, 
	class_id VARCHAR(32) NOT NULL, 
	name TEXT NOT NULL, 
	name_key VARCHAR(255) NOT NULL, 
	table_id VARCHAR(32), 
	return_code VARCHAR(16), 
	return_until DOUBLE, 
	joined DOUBLE NOT NULL, 
	CONSTRAINT pk_pupils PRIMARY KEY (learner_id), 
	CONSTRAINT uq_pupils_class_id UNIQUE (class_id, name_key), 
	CONSTRAINT uq_pupils_return_code UNIQUE (return_code), 
	CONSTRAINT fk_pupils_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE, 
	CONSTRAINT fk_pupils_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES('df0c1273850fb55c1a423be05aa7ccac','9aa6df0b688570dd9641acd3326954e6','Zoe','zoe',NULL,NULL,NULL,1.79015267464328670498e+09);
INSERT INTO "pupils" VALUES('c1d8b35f74b0125ac20fe3192de1ae99','9aa6df0b688570dd9641acd3326954e6','Алёна','алёна',NULL,NULL,NULL,1.79015267474226427071e+09);
INSERT INTO "pupils" VALUES('7a16668c0ab40bdc61edd5d5f9d3000c','9aa6df0b688570dd9641acd3326954e6','Алена','алена',NULL,'T8XK6ZRJ',1.79015357502483272557e+09,1.79015267477521681791e+09);
INSERT INTO "pupils" VALUES('eb098c1123fc271ed47c401c0939b0f5','9aa6df0b688570dd9641acd3326954e6','Fox','fox',NULL,NULL,NULL,1.79015267479974532127e+09);
CREATE TABLE shared (
	table_id VARCHAR(32) NOT NULL, 
	class_id VARCHAR(32), 
	helps BOOLEAN NOT NULL, 
	next_id VARCHAR(32), 
	CONSTRAINT pk_shared PRIMARY KEY (table_id), 
	CONSTRAINT fk_shared_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	CONSTRAINT fk_shared_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "shared" VALUES('d7b0a78172350bae5b3c86c95126ffb8','9aa6df0b688570dd9641acd3326954e6',1,NULL);
INSERT INTO "shared" VALUES('3ac8e047ca99f9d8957f49ea6d729010','9aa6df0b688570dd9641acd3326954e6',1,NULL);
CREATE TABLE sharers (
	token_hash VARCHAR(64) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_sharers PRIMARY KEY (token_hash, learner_id), 
	CONSTRAINT fk_sharers_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "sharers" VALUES('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942','c73d4e0178bbbe0c4897a24e7f453ac3');
INSERT INTO "sharers" VALUES('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942','df0c1273850fb55c1a423be05aa7ccac');
INSERT INTO "sharers" VALUES('5eec0dc419aa8337bf725f026fda9c78c1cb1c642eeaff9d6e1112f37783e942','c1d8b35f74b0125ac20fe3192de1ae99');
INSERT INTO "sharers" VALUES('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7','dec0ce5ac18c21bad0b911146e060f12');
INSERT INTO "sharers" VALUES('45569da57f4b7bf472d7a864ef4781451cae6383fee9fb0ae40c59aa1ce475b7','7a16668c0ab40bdc61edd5d5f9d3000c');
INSERT INTO "sharers" VALUES('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257','a186ee89ca8eef220fdcb10a8c7cf9a8');
INSERT INTO "sharers" VALUES('5bed85bd69a5502a8f645a58a05e979f94bdeb77b957199ce8429e0ffbc01257','eb098c1123fc271ed47c401c0939b0f5');
CREATE TABLE steps (
	learner_id VARCHAR(32) NOT NULL, 
	lesson VARCHAR(16) NOT NULL, 
	step VARCHAR(64) NOT NULL, 
	done BOOLEAN NOT NULL, 
	activities JSON NOT NULL, 
	updated DOUBLE NOT NULL, 
	CONSTRAINT pk_steps PRIMARY KEY (learner_id, lesson, step), 
	CONSTRAINT fk_steps_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "steps" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','U3','guess',1,'{}',1.79015267422568559647e+09);
INSERT INTO "steps" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','U3','deal',0,'{"hands": {"trials": 1, "hits": 0, "opened": 1, "trace": [[1, 0]], "last": [false, ["red-9", "green-9", "blue-0", "red-2", "green-9", "blue-9", "yellow-4"]], "passed": false}}',1.79015267425759363171e+09);
INSERT INTO "steps" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','H1','guess',0,'{}',1.79015267427618050572e+09);
INSERT INTO "steps" VALUES('c73d4e0178bbbe0c4897a24e7f453ac3','C1','guess',0,'{}',1.79015267429923105244e+09);
INSERT INTO "steps" VALUES('7a16668c0ab40bdc61edd5d5f9d3000c','U1','guess',1,'{}',1.79861987505875849718e+09);
INSERT INTO "steps" VALUES('7a16668c0ab40bdc61edd5d5f9d3000c','U1','draw',0,'{"tally": {"ranks": {"4": 1, "2": 1, "0": 2, "8": 1, "1": 2, "5": 1, "7": 1, "wild": 1, "6": 1}, "last": ["blue-2", "blue-0", "green-8", "green-1", "yellow-5", "yellow-0", "yellow-7", "wild", "blue-6", "green-1"], "passed": false}}',1.79861987510738754276e+09);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL, 
	learner_id VARCHAR(32) NOT NULL, 
	game VARCHAR(16) NOT NULL, 
	link VARCHAR(255) NOT NULL, 
	header TEXT NOT NULL, 
	seats JSON NOT NULL, 
	notes JSON NOT NULL, 
	version INTEGER NOT NULL, 
	ply INTEGER NOT NULL, 
	result VARCHAR(64) NOT NULL, 
	finished BOOLEAN NOT NULL, 
	updated DOUBLE NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id), 
	CONSTRAINT fk_tables_learner_id FOREIGN KEY(learner_id) REFERENCES learners (id) ON DELETE CASCADE
);
INSERT INTO "tables" VALUES('7ffd6a803b6ad91c484c8b8bd6a3410d','c73d4e0178bbbe0c4897a24e7f453ac3','uno','seed=7','{"version": 1, "game": "uno", "revision": 1, "options": {"players": 4, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 7, "start": null, "chance": ["red-7 green-skip red-4 green-draw2 yellow-2 blue-1 blue-5 green-7 red-reverse red-6 blue-8 red-1 red-draw2 blue-9 green-8 yellow-4 blue-skip red-6 yellow-3 wild red-4 red-8 blue-4 blue-draw2 yellow-5 blue-9 wild4 wild4 red-8 red-7 green-1 blue-4 green-3 blue-6 yellow-skip red-2 yellow-9 blue-8 blue-7 red-2 red-9 blue-3 blue-reverse red-0 green-4 blue-skip yellow-2 red-reverse yellow-6 green-reverse blue-5 green-5 green-5 green-9 blue-2 yellow-7 green-9 yellow-9 green-6 yellow-skip red-draw2 yellow-1 yellow-reverse green-2 wild4 blue-0 green-8 yellow-8 yellow-5 green-draw2 red-5 wild red-9 red-1 green-2 yellow-6 yellow-3 yellow-1 green-7 blue-6 yellow-draw2 red-3 red-3 yellow-8 red-skip yellow-0 yellow-7 green-skip red-skip red-5 blue-reverse yellow-draw2 blue-draw2 blue-7 green-4 yellow-reverse green-reverse green-3 wild4 green-1 blue-1 wild green-6 wild green-0 yellow-4 blue-2 blue-3"]}','[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}, {"name": "", "bot": "beginner"}]','{}',1,1,'1688d907e12e5c9e',0,1.79015267392084217066e+09);
INSERT INTO "tables" VALUES('d89a3b609c49bf4a7d50cb739b1529d9','c73d4e0178bbbe0c4897a24e7f453ac3','uno','','{"version": 1, "game": "uno", "revision": 1, "options": {"players": 4, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 176685796424603339374645258247633405766, "start": null, "chance": ["green-5 green-skip blue-5 yellow-6 red-7 blue-7 yellow-4 blue-8 yellow-2 blue-9 green-7 blue-4 red-5 blue-7 red-4 red-3 green-6 green-3 green-5 blue-skip red-draw2 yellow-reverse yellow-draw2 green-0 blue-1 yellow-draw2 yellow-0 red-reverse yellow-1 red-2 yellow-5 green-9 blue-3 green-reverse red-5 red-4 blue-draw2 blue-8 green-6 yellow-8 green-1 yellow-skip green-1 blue-3 red-7 wild green-8 blue-reverse yellow-3 green-2 red-1 red-6 red-skip blue-6 green-reverse red-draw2 red-reverse yellow-6 yellow-1 blue-0 yellow-7 green-9 red-3 green-3 red-1 yellow-7 green-2 green-4 blue-9 wild4 yellow-8 blue-2 red-8 wild blue-skip wild4 green-4 green-draw2 yellow-3 yellow-reverse red-0 blue-reverse red-skip blue-1 green-7 red-6 wild4 red-2 wild wild4 blue-draw2 yellow-9 yellow-4 blue-4 yellow-9 green-skip yellow-2 yellow-5 red-9 green-8 green-draw2 wild red-8 red-9 blue-2 yellow-skip blue-6 blue-5"]}','[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}, {"name": "", "bot": "beginner"}]','{}',1,1,'5b66bdf5290e94fa',0,1.79015267396412324904e+09);
INSERT INTO "tables" VALUES('c960dafa26c395ae41017eb3b2db1cd9','c73d4e0178bbbe0c4897a24e7f453ac3','uno','','{"version": 1, "game": "uno", "revision": 1, "options": {"players": 3, "deck": "classic", "custom": [], "target": 500, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 135075447439972263578167019938576827498, "start": null, "chance": ["red-skip yellow-2 red-draw2 blue-4 yellow-reverse yellow-draw2 wild blue-6 yellow-8 wild4 green-5 blue-5 wild blue-4 red-6 yellow-2 green-8 yellow-0 wild4 green-7 red-2 yellow-7 yellow-7 blue-8 red-5 green-6 blue-2 green-6 red-7 yellow-4 green-8 red-3 green-1 blue-draw2 green-3 yellow-skip blue-0 green-draw2 green-3 green-5 green-4 yellow-8 green-4 yellow-6 blue-8 red-7 blue-3 blue-5 red-4 blue-reverse red-reverse wild green-reverse yellow-skip blue-skip green-skip green-0 yellow-1 red-0 green-reverse yellow-1 red-draw2 yellow-6 red-3 red-reverse yellow-9 yellow-3 green-1 wild yellow-reverse yellow-5 red-5 red-9 red-6 red-4 green-9 blue-draw2 blue-3 blue-reverse red-1 red-8 blue-9 green-2 blue-1 wild4 blue-6 wild4 green-7 green-2 green-9 red-2 blue-7 red-1 yellow-3 blue-skip blue-1 yellow-9 red-skip blue-9 yellow-4 blue-2 blue-7 red-9 yellow-5 green-skip yellow-draw2 green-draw2 red-8"]}','[{"name": "", "bot": null}, {"name": "", "bot": "beginner"}, {"name": "", "bot": "expert"}]','{}',1,1,'84f4c66b77df862f',0,1.79015267411013054852e+09);
INSERT INTO "tables" VALUES('d7b0a78172350bae5b3c86c95126ffb8','18cc603c58eb9d7cd59b988d3ef65f71','uno','shared','{"version": 1, "game": "uno", "revision": 1, "options": {"players": 2, "deck": "classic", "custom": [], "target": 0, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 261175919849748561605590234696642383682, "start": null, "chance": ["yellow-7 blue-skip yellow-9 green-2 green-reverse blue-8 green-draw2 red-0 blue-skip red-3 red-7 yellow-8 wild4 green-skip red-reverse red-8 red-8 yellow-0 yellow-draw2 red-5 yellow-8 yellow-skip blue-9 red-1 green-skip blue-7 green-6 yellow-draw2 yellow-5 yellow-6 yellow-reverse blue-0 blue-1 red-4 green-1 blue-8 green-draw2 blue-2 green-reverse green-5 red-5 yellow-5 red-skip blue-5 red-9 red-7 green-8 wild red-skip blue-4 green-5 blue-5 blue-6 blue-reverse yellow-reverse yellow-3 blue-2 green-8 red-draw2 wild4 yellow-2 green-2 yellow-4 blue-3 red-6 yellow-6 wild4 blue-reverse red-draw2 red-2 wild green-4 blue-1 red-2 wild green-6 red-reverse red-6 blue-4 green-9 yellow-7 red-1 green-3 blue-draw2 green-1 green-4 green-3 yellow-9 red-9 red-4 red-3 blue-7 blue-3 green-0 yellow-3 yellow-4 blue-6 green-9 yellow-skip green-7 yellow-1 blue-draw2 wild yellow-2 blue-9 yellow-1 wild4 green-7"]}','[{"name": "", "bot": null}, {"name": "", "bot": null}]','{}',1,1,'bffdfc6e43343084',0,1.79015267497383260726e+09);
INSERT INTO "tables" VALUES('3ac8e047ca99f9d8957f49ea6d729010','18cc603c58eb9d7cd59b988d3ef65f71','uno','shared','{"version": 1, "game": "uno", "revision": 1, "options": {"players": 2, "deck": "classic", "custom": [], "target": 0, "scoring": "points", "partners": false, "must_play_drawn": false, "stacking": false, "draw_until_playable": false, "seven_zero": false}, "seed": 103027464081877440288434211115188956948, "start": null, "chance": ["red-5 yellow-3 red-4 blue-4 green-1 red-draw2 green-reverse red-draw2 wild blue-draw2 wild4 red-2 red-8 blue-skip blue-0 green-5 green-2 red-1 blue-reverse green-8 blue-1 green-draw2 yellow-draw2 yellow-skip red-5 green-7 red-1 red-6 yellow-4 yellow-0 red-3 yellow-7 red-0 green-1 yellow-1 blue-3 yellow-skip red-3 blue-7 wild yellow-draw2 green-0 blue-draw2 green-skip red-skip green-6 green-5 red-reverse green-9 yellow-9 green-4 green-4 yellow-9 green-3 red-6 green-6 blue-9 green-3 red-7 blue-7 blue-skip red-8 red-7 red-4 green-skip blue-3 green-2 blue-6 green-9 yellow-2 yellow-6 yellow-5 green-8 yellow-4 yellow-2 blue-reverse red-skip green-draw2 yellow-reverse blue-5 red-reverse yellow-3 blue-5 blue-2 blue-8 wild yellow-7 blue-6 blue-4 wild blue-2 yellow-6 blue-9 wild4 yellow-8 red-2 wild4 red-9 yellow-5 red-9 yellow-reverse wild4 yellow-1 yellow-8 green-reverse blue-1 blue-8 green-7"]}','[{"name": "", "bot": null}, {"name": "", "bot": null}]','{}',0,0,'b9daedb146fb578d',0,1.79015267483905839923e+09);
CREATE TABLE teachers (
	token_hash VARCHAR(64) NOT NULL, 
	class_id VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_teachers PRIMARY KEY (token_hash, class_id), 
	CONSTRAINT fk_teachers_class_id FOREIGN KEY(class_id) REFERENCES classes (id) ON DELETE CASCADE
);
INSERT INTO "teachers" VALUES('1057a9604e04b274da5a4de0c8f4b4868d9b230989f8c8c6a28221143cc5a755','9aa6df0b688570dd9641acd3326954e6');
CREATE INDEX ix_devices_learner_id ON devices (learner_id);
CREATE INDEX ix_tables_learner_id ON tables (learner_id);
CREATE INDEX ix_shared_class_id ON shared (class_id);
CREATE INDEX ix_places_learner_id ON places (learner_id);
COMMIT;
