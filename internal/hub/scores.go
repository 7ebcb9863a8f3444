package hub

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // registers the driver

	"puyo64/internal/online"
	"puyo64/internal/replay"
)

// scoresFile is the name of the database in a server's data folder.
const scoresFile = "daily.db"

// schemaVersion is kept in the database's user_version.
const schemaVersion = 1

const schema = `
CREATE TABLE entries (
	id        INTEGER PRIMARY KEY,
	date      TEXT    NOT NULL,
	player    BLOB    NOT NULL, -- the SHA-256 of their secret
	name      TEXT    NOT NULL,
	score     INTEGER NOT NULL,
	signature INTEGER NOT NULL, -- tells the same game sent twice from another
	replay    BLOB    NOT NULL,
	UNIQUE (date, player)
) STRICT;
CREATE INDEX by_score ON entries (date, score DESC, id);`

var (
	errNoEntry     = errors.New("there is no such entry")
	errAlreadySent = errors.New("the player has another entry")
	errBoardFull   = errors.New("the board is full")
)

// Scores keeps the Daily board. An entry is on the disk before it is acknowledged.
type Scores struct {
	db         *sql.DB
	maxEntries int
}

// OpenScores opens the database in a folder, and makes both if need be. It refuses one that it cannot write to.
func OpenScores(folder string) (*Scores, error) {
	err := os.MkdirAll(folder, 0o700)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, scoresFile)
	// SQLite does not wait for another process while it turns on the write-ahead log, so servers start one at a time.
	starting := flock.New(path + ".lock")
	err = starting.Lock()
	if err != nil {
		return nil, err
	}
	defer starting.Close()

	source := url.URL{
		Scheme:   "file",
		Opaque:   url.PathEscape(path),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)",
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	db.SetMaxOpenConns(1)
	err = migrate(db)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, err), db.Close())
	}
	return &Scores{db: db, maxEntries: maxEntries}, nil
}

// migrate brings the database up to this version in one transaction. It writes the version even if that has not
// changed, so that a database that can only be read fails now, and not at the first score.
func migrate(db *sql.DB) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	var version int
	err = tx.QueryRow("PRAGMA user_version").Scan(&version)
	switch {
	case err != nil:
		return err
	case version > schemaVersion:
		return fmt.Errorf("it is version %d, made by a newer server; this one reads up to %d", version, schemaVersion)
	case version == 0:
		_, err = tx.Exec(schema)
	}
	if err != nil {
		return err
	}
	_, err = tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", schemaVersion))
	if err != nil {
		return err
	}
	return tx.Commit()
}

// Close closes the database.
func (s *Scores) Close() error { return s.db.Close() }

// add keeps a player's first game of a day, and returns its entry.
func (s *Scores) add(ctx context.Context, date string, from online.Submission, game replay.Game) (online.Entry, error) {
	file, err := game.Encode()
	if err != nil {
		return online.Entry{}, err
	}
	player := sha256.Sum256([]byte(from.Secret))
	_, err = s.db.ExecContext(ctx, `
		INSERT OR IGNORE INTO entries (date, player, name, score, signature, replay)
		SELECT ?1, ?2, ?3, ?4, ?5, ?6 WHERE (SELECT count(*) FROM entries WHERE date = ?1) < ?7`,
		date, player[:], from.Name, game.Score, game.Signature(), file, s.maxEntries)
	if err != nil {
		return online.Entry{}, err
	}
	var entry online.Entry
	var signature uint32
	err = s.db.QueryRowContext(ctx, `
		SELECT id, name, score, signature, 1 + (SELECT count(*) FROM entries WHERE date = ?1 AND score > own.score)
		FROM entries AS own WHERE date = ?1 AND player = ?2`,
		date, player[:]).Scan(&entry.ID, &entry.Name, &entry.Score, &signature, &entry.Place)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return entry, errBoardFull
	case err == nil && signature != game.Signature():
		return entry, errAlreadySent
	}
	return entry, err
}

func (s *Scores) board(ctx context.Context, date string) (online.Board, error) {
	board := online.Board{Version: online.Version, Date: date, Entries: []online.Entry{}}
	rows, err := s.db.QueryContext(ctx, `
		SELECT id, name, score, (SELECT count(*) FROM entries WHERE date = ?1)
		FROM entries WHERE date = ?1 ORDER BY score DESC, id LIMIT ?2`, date, boardLength)
	if err != nil {
		return board, err
	}
	defer rows.Close()
	var above online.Entry
	for rows.Next() {
		entry := online.Entry{Place: len(board.Entries) + 1}
		err := rows.Scan(&entry.ID, &entry.Name, &entry.Score, &board.Players)
		if err != nil {
			return board, err
		}
		if entry.Place > 1 && entry.Score == above.Score {
			entry.Place = above.Place
		}
		board.Entries = append(board.Entries, entry)
		above = entry
	}
	return board, rows.Err()
}

func (s *Scores) replay(ctx context.Context, date string, id int64) ([]byte, error) {
	var file []byte
	err := s.db.QueryRowContext(ctx, "SELECT replay FROM entries WHERE date = ? AND id = ?", date, id).Scan(&file)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, errNoEntry
	}
	return file, err
}
