package store

import (
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"puyo64/internal/envelope"
)

const (
	settingsFile  = "settings.toml"
	recordsFile   = "records.json"
	savesFolder   = "saves"
	replaysFolder = "replays"
)

// files is where a platform keeps things. Names have forward slashes.
type files interface {
	read(name string) ([]byte, error)
	exists(name string) bool
	list(folder string) []string
	// locked runs work while no other copy of the game changes anything. Only work may call the rest.
	locked(work func() error) error
	write(name string, data []byte) error
	rename(from, to string) error
	remove(name string) error
}

func isSettings(name string) bool { return strings.HasPrefix(name, settingsFile) }

func saveFile(id string) string { return path.Join(savesFolder, id+".json") }

func replayFile(name string) string { return path.Join(replaysFolder, name+".json") }

// setAside gives a file a name that nothing will overwrite, and returns that name.
func setAside(f files, name string) (string, error) {
	for n := 1; ; n++ {
		if aside := name + ".damaged-" + strconv.Itoa(n); !f.exists(aside) {
			return aside, f.rename(name, aside)
		}
	}
}

// clearAway deals with a file that could not be understood, and reports whether its name is
// now free. One from a newer version stays. The lock must be held.
func (s *Store) clearAway(name string, cause error) (free bool, err error) {
	if errors.Is(cause, envelope.ErrNewer) {
		s.noteNewer(name)
		return false, nil
	}
	aside, err := setAside(s.files, name)
	if err != nil {
		return false, err
	}
	s.notices.add(fmt.Sprintf("A damaged file was set aside as %s: it %v", aside, cause))
	return true, nil
}

func (s *Store) noteNewer(name string) {
	s.notices.add(fmt.Sprintf("%s %v, and is left as it is", name, envelope.ErrNewer))
}
