//go:build !js

package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"puyo64/textfile"
)

const (
	lockPatience = 10 * time.Second
	lockRetry    = 5 * time.Millisecond
)

// disk keeps the settings in one folder and all else in another, which may be the same.
type disk struct{ config, data string }

// openFiles uses the platform's usual folders unless home names one.
func openFiles(home string) (files, error) {
	if home != "" {
		return disk{home, home}, nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	data := config
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if data = os.Getenv("XDG_DATA_HOME"); !filepath.IsAbs(data) {
			user, err := os.UserHomeDir()
			if err != nil {
				return nil, err
			}
			data = filepath.Join(user, ".local", "share")
		}
	}
	var module string
	if info, ok := debug.ReadBuildInfo(); ok {
		module = info.Main.Path
	}
	return disk{filepath.Join(config, folderOf(module)), filepath.Join(data, folderOf(module))}, nil
}

// folderOf gives a program from another module its own folder, so that trying out a variant
// pushes nothing out of the player's records.
func folderOf(module string) string {
	const ours = "puyo64"
	if module == "" || module == ours {
		return ours
	}
	return filepath.Join(ours, "variants", strings.ReplaceAll(module, "/", "_"))
}

func (d disk) path(name string) string {
	if isSettings(name) {
		return filepath.Join(d.config, name)
	}
	return filepath.Join(d.data, filepath.FromSlash(name))
}

func (d disk) read(name string) ([]byte, error) { return textfile.ReadFile(d.path(name)) }

// write replaces a file whole or not at all. The lock makes one temporary name a folder
// enough, so crashes leave no litter.
func (d disk) write(name string, data []byte) error {
	path := d.path(name)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), ".writing")
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(temporary) // the failed write is the news
		return err
	}
	return os.Rename(temporary, path)
}

func (d disk) rename(from, to string) error { return os.Rename(d.path(from), d.path(to)) }

func (d disk) remove(name string) error {
	if err := os.Remove(d.path(name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (d disk) exists(name string) bool {
	_, err := os.Lstat(d.path(name))
	return err == nil
}

func (d disk) list(folder string) []string {
	entries, _ := os.ReadDir(d.path(folder)) // a folder that cannot be read has nothing to offer
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = folder + "/" + entry.Name()
	}
	return names
}

func (d disk) locked(work func() error) error {
	if err := os.MkdirAll(d.data, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(d.path(".lock"))
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("another copy of the game holds %s", lock.Path())
	} else if err != nil {
		return err
	}
	defer lock.Close()
	return work()
}
