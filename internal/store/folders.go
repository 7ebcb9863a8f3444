//go:build !js

package store

import (
	"os"
	"path/filepath"
	"runtime"

	"puyo64/engine"
)

// openFiles uses the platform's usual folders unless home names one.
func openFiles(home string, _ []engine.Mode) (files, error) {
	if home != "" {
		return disk{config: home, data: home}, nil
	}
	config, err := userFolder("XDG_CONFIG_HOME", ".config")
	if err != nil {
		return nil, err
	}
	data, err := userFolder("XDG_DATA_HOME", ".local/share")
	if err != nil {
		return nil, err
	}
	own := folderOf(mainModule())
	return disk{config: filepath.Join(config, own), data: filepath.Join(data, own)}, nil
}

// userFolder returns one of the user's base folders. Windows and macOS have one for everything.
// Elsewhere a variable may name it, and the XDG specification says to ignore a relative path there.
func userFolder(variable, inHome string) (string, error) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return os.UserConfigDir()
	}
	folder := os.Getenv(variable)
	if filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, inHome), err
}
