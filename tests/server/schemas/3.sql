-- A database of version 3. The players' tokens are 1 and 2, in 32 hexadecimal digits.
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'games','2025-01-01 00:00:00',1,X'fe182704925c5b3d7de1c71d6c86389ba50e7456054688a79de74e0d9a847554e0acc3c22210a44d48a4ba6064701906',3364417);
INSERT INTO _sqlx_migrations VALUES(2,'game count','2027-01-02 19:39:14',1,X'48b374727f756aa16eb331817f33e9456a7c8810513dc356fd105bdda0d6602dfa1ae38c7c0f443b97cb2c3e4d4a619b',4378600);
INSERT INTO _sqlx_migrations VALUES(3,'push key','2027-01-03 02:30:00',1,X'a21f8d77bebed96b9871b16f667de8129338e2e9ce42923ca84a1c35974262059d56c1eb20b2437afd0ca8322edc2232',2000000);
CREATE TABLE games (
        code TEXT PRIMARY KEY,
        maker TEXT NOT NULL UNIQUE,
        revision BIGINT NOT NULL,
        players BIGINT NOT NULL,
        written BIGINT NOT NULL,
        game TEXT NOT NULL
    );
INSERT INTO games VALUES('7KQ2M9XD','e0cca2965509df678c8064f5e0b9076016fa752f88a6c749768db83479450cc5',11,2,1735689600000,'{"version":11,"number":2,"record":"[Format \"2\"]\n[Rules \"adowa\"]\n[Match \"conquest\"]\n[Result \"*\"]\n\na1\n","players":{"south":{"key":"d2b1f1d83f0ad4f52dec8a1e2091f5c94ffad00ed3528362353fbe97aacd0187","name":"Борис","seen":1735689600000,"wins":1,"said":{"phrase":"oops","count":1}},"north":{"key":"e0cca2965509df678c8064f5e0b9076016fa752f88a6c749768db83479450cc5","name":"Abeba","seen":1735689600000,"wins":0,"said":null,"subscribers":[{"endpoint":"https://127.0.0.1:1/a","keys":{"p256dh":"BB4YUy_UdUwC8wQdnHXOszuD_9gax85P6ILMscmLxYlupGwxHE4v9A3ZajZT5uRURdMt_khuztdcepDGoYiBwKM","auth":"CQkJCQkJCQkJCQkJCQkJCQ"},"language":"en","server":"https://example.org"}],"unseen":"takeback_offered"}},"offer":{"by":"south","kind":"takeback","ply":0,"declined":false},"takebacks":1,"moved_at":1735689600000,"declined_at":1735689500000}');
CREATE TABLE game_count (at_most BIGINT NOT NULL);
INSERT INTO game_count VALUES(1);
CREATE TABLE push_key (id BIGINT PRIMARY KEY, secret TEXT NOT NULL);
INSERT INTO push_key VALUES(1,'BQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQUFBQU');
COMMIT;
