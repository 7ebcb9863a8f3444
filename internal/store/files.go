package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strconv"

	"puyo64/internal/envelope"
	"puyo64/internal/replay"
	"puyo64/lang"
)

const (
	settingsFile    = "settings.toml"
	recordsFile     = "records.json"
	seenFile        = "seen.json"
	rosterFile      = "pupils.json"
	secretFile      = "secret.json"
	keyringFile     = "keyring.json"
	savesFolder     = "saves"
	replaysFolder   = "replays"
	documentsFolder = "documents"
)

// MaxFileBytes bounds what is read and written alike, so the store never refuses a file of its own.
const MaxFileBytes = 256 << 20

var (
	// ErrTooLarge is a file past [MaxFileBytes].
	ErrTooLarge = lang.Errorf("is larger than the limit of %d MiB", MaxFileBytes>>20)
	errLockHeld = lang.Errorf("another copy of the game holds the lock")
)

// files is where a platform keeps things. Names have forward slashes. Any goroutine may use it.
type files interface {
	read(name string) ([]byte, error)
	// write replaces a file whole or not at all.
	write(name string, data []byte) error
	rename(from, to string) error
	// remove succeeds if there is no such file.
	remove(name string) error
	exists(name string) bool
	// list returns the whole names of the files in a folder and its subfolders, in order.
	list(folder string) []string
	// lock keeps other copies of the game from the records. After a short wait it gives up with errLockHeld.
	lock() (unlock func(), err error)
}

// erasable are files that the platform may erase by itself.
type erasable interface {
	// onRisk has warn called, from any goroutine, when there is progress that could be lost so.
	onRisk(warn func(lang.Phrase))
}

// filesIn lists a folder without its subfolders.
func (s *Store) filesIn(folder string) []string {
	return slices.DeleteFunc(s.files.list(folder), func(name string) bool { return path.Dir(name) != folder })
}

func saveFile(id string) string { return path.Join(savesFolder, id+".json") }

func replayFile(name string) string { return path.Join(replaysFolder, name+".json") }

// backupOf names the second copy of a file whose content nothing else could restore.
func backupOf(name string) string { return name + ".backup" }

// writeWithBackup writes a file and then its backup. A backup that cannot be written is no
// loss yet, and is tried again with the next change.
func (s *Store) writeWithBackup(name string, data []byte) error {
	err := s.files.write(name, data)
	if err == nil {
		_ = s.files.write(backupOf(name), data)
	}
	return err
}

// readBackup returns a file's backup, or nothing if that cannot be read.
func (s *Store) readBackup(name string) []byte {
	data, _ := s.files.read(backupOf(name))
	return data
}

// readWithBackup changes no file. If the file is missing or damaged, it returns what its backup holds, if anything.
func readWithBackup[T any](s *Store, name string, decode func([]byte) (T, error)) (stored T, damage, err error) {
	data, err := s.files.read(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return stored, nil, err
	}
	if err == nil {
		stored, damage = decode(data)
		if damage == nil || errors.Is(damage, envelope.ErrNewer) {
			return stored, nil, damage
		}
	}
	stored, _ = decode(s.readBackup(name)) // Without one, the file begins again.
	return stored, damage, nil
}

// addToFile rewrites a file that only grows, and its backup, with what add makes of its content.
// It leaves alone a file from a newer version, of which the player has had a notice.
func addToFile[T any](s *Store, name string, decode func([]byte) (T, error), add func(T) ([]byte, error)) error {
	stored, damage, err := readWithBackup(s, name, decode)
	if errors.Is(err, envelope.ErrNewer) {
		return nil
	}
	if damage != nil {
		err = s.setAside(name, damage)
	}
	if err != nil {
		return err
	}
	data, err := add(stored)
	if err != nil {
		return err
	}
	return s.writeWithBackup(name, data)
}

// setAside gives a damaged file a name that nothing will overwrite, and tells the player.
func (s *Store) setAside(name string, cause error) error {
	aside := name + ".damaged-1"
	for n := 2; s.files.exists(aside); n++ {
		aside = name + ".damaged-" + strconv.Itoa(n)
	}
	err := s.files.rename(name, aside)
	if err != nil {
		return err
	}
	s.notices.add(lang.Phrasef("A damaged file was set aside as %s: it %v", aside, cause))
	return nil
}

func (s *Store) readGame(name string) (replay.Game, error) {
	data, err := s.files.read(name)
	if err != nil {
		return replay.Game{}, err
	}
	return replay.Decode(data)
}

func (s *Store) writeGame(name string, game *replay.Game) error {
	data, err := game.Encode()
	if err != nil {
		return err
	}
	return s.files.write(name, data)
}
