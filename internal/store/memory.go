package store

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// memory keeps files for as long as the program runs.
type memory struct {
	records sync.Mutex // what [memory.lock] takes

	mu       sync.Mutex        // guards the rest
	contents map[string][]byte // by name
}

func (m *memory) read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	data, ok := m.contents[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return data, nil
}

func (m *memory) write(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.contents == nil {
		m.contents = map[string][]byte{}
	}
	m.contents[name] = data
	return nil
}

func (m *memory) rename(from, to string) error { return moveByCopying(m, from, to) }

func (m *memory) remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.contents, name)
	return nil
}

func (m *memory) exists(name string) bool {
	_, err := m.read(name)
	return err == nil
}

func (m *memory) list(folder string) []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	names := slices.Sorted(maps.Keys(m.contents))
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, folder+"/") })
}

func (m *memory) lock() (unlock func(), err error) {
	m.records.Lock()
	return m.records.Unlock, nil
}

// moveByCopying renames a file where the platform cannot.
func moveByCopying(f files, from, to string) error {
	data, err := f.read(from)
	if err != nil {
		return err
	}
	err = f.write(to, data)
	if err != nil {
		return err
	}
	return f.remove(from)
}
