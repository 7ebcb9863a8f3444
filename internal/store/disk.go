//go:build !js

package store

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"puyo64/lang"
	"puyo64/textfile"
)

const (
	lockTimeout = time.Second
	lockRetry   = 5 * time.Millisecond
	folderMode  = 0o700

	temporaryPrefix = ".writing-"
	temporaryLife   = time.Hour // one that is older was left by a crash
)

// disk keeps the settings in one folder and all else in another, which may be the same.
type disk struct{ config, data string }

func (d disk) path(name string) string {
	if strings.HasPrefix(name, settingsFile) {
		return filepath.Join(d.config, name)
	}
	return filepath.Join(d.data, filepath.FromSlash(name))
}

func (d disk) read(name string) ([]byte, error) {
	file, err := textfile.Open(d.path(name))
	if errors.Is(err, syscall.ENOTDIR) {
		return nil, fs.ErrNotExist // its folder cannot be made, which the first write will say
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if len(data) > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return data, err
}

// write goes through a link, and keeps the file's permissions.
func (d disk) write(name string, data []byte) error {
	if len(data) > MaxFileBytes {
		return lang.Errorf("%s %w", name, ErrTooLarge)
	}
	path := d.path(name)
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		path = target
	}
	temporary, err := writeTemporary(filepath.Dir(path), data)
	if err != nil {
		return err
	}
	defer os.Remove(temporary) // it is gone, unless the rename failed
	old, err := os.Stat(path)
	if err == nil {
		_ = os.Chmod(temporary, old.Mode()) // some file systems have no permissions
	}
	return os.Rename(temporary, path)
}

// writeTemporary puts data on the disk, in a new file of a folder, and returns that file's path.
func writeTemporary(folder string, data []byte) (string, error) {
	err := os.MkdirAll(folder, folderMode)
	if err != nil {
		return "", err
	}
	file, err := os.CreateTemp(folder, temporaryPrefix)
	if err != nil {
		return "", inFolder(folder, err)
	}
	_, err = file.Write(data)
	err = cmp.Or(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the failed write is the news
		return "", inFolder(folder, err)
	}
	return file.Name(), nil
}

// inFolder names the folder in place of a temporary file, which means nothing to a player.
func inFolder(folder string, err error) error {
	return &fs.PathError{Op: "write", Path: folder, Err: cmp.Or(errors.Unwrap(err), err)}
}

func (d disk) rename(from, to string) error { return os.Rename(d.path(from), d.path(to)) }

func (d disk) remove(name string) error {
	err := os.Remove(d.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (d disk) exists(name string) bool {
	_, err := os.Lstat(d.path(name))
	return err == nil
}

// list also clears away the temporary files that crashes have left.
func (d disk) list(folder string) []string {
	entries, _ := os.ReadDir(d.path(folder)) // a folder that cannot be read has nothing to offer
	var names []string
	for _, entry := range entries {
		name := folder + "/" + entry.Name()
		switch {
		case isAbandoned(entry):
			_ = d.remove(name) // it does no harm if it stays
		case strings.HasPrefix(entry.Name(), "."): // the system's or an editor's own
		case entry.IsDir():
			names = append(names, d.list(name)...)
		default:
			names = append(names, name)
		}
	}
	return names
}

func isAbandoned(entry fs.DirEntry) bool {
	if !strings.HasPrefix(entry.Name(), temporaryPrefix) {
		return false
	}
	info, err := entry.Info()
	return err == nil && time.Since(info.ModTime()) > temporaryLife
}

func (d disk) lock() (unlock func(), err error) {
	err = os.MkdirAll(d.data, folderMode)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockTimeout)
	defer cancel()
	lock := flock.New(d.path(".lock"))
	_, err = lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errLockHeld
	}
	if err != nil {
		return nil, err
	}
	return func() { _ = lock.Close() }, nil // closing the file frees the lock in any case
}
