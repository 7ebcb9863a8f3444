package store

import (
	"path/filepath"
	"runtime/debug"
	"strings"
)

func mainModule() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return ""
	}
	return info.Main.Path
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
