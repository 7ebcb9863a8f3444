package store

import (
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
)

// In a browser every program of an origin once kept its files together, in what is now the store of our own game.
// A variant's program takes its copy of them at its first start.

// aloneFile marks a store that has never held another program's files, or has taken its own from there.
const aloneFile = "alone"

// onceShared lists the files that a shared store could hold.
func onceShared(f files) []string {
	names := slices.DeleteFunc([]string{settingsFile, recordsFile, secretFile}, func(name string) bool {
		return !f.exists(name)
	})
	return slices.Concat(names, f.list(savesFolder), f.list(replaysFolder), f.list(documentsFolder))
}

// markIfNew spares the variants that come later from copying a store that they never shared.
func markIfNew(f files) {
	if len(onceShared(f)) == 0 {
		_ = f.write(aloneFile, []byte("1")) // without the mark they copy, which loses nothing
	}
}

// partFrom copies a shared store to a program's own, without the games of other programs' modes. If there is no
// room it copies nothing and returns false, and the program must go on sharing.
func partFrom(shared, own files, modes []engine.Mode) bool {
	if own.exists(aloneFile) {
		return true
	}
	var names []string
	if !shared.exists(aloneFile) {
		names = onceShared(shared)
	}
	err := copyFiles(shared, own, names, modes)
	if err == nil {
		err = own.write(aloneFile, []byte("1"))
	}
	if err != nil {
		for _, name := range names {
			_ = own.remove(name) // one that stays is overwritten by the next try
		}
	}
	return err == nil || shared.exists(aloneFile)
}

func copyFiles(from, to files, names []string, modes []engine.Mode) error {
	for _, name := range names {
		data, err := from.read(name)
		if err == nil && !isGameOfAnother(data, modes) {
			err = to.write(name, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func isGameOfAnother(data []byte, modes []engine.Mode) bool {
	game, err := replay.Decode(data)
	return err == nil && !slices.ContainsFunc(modes, func(mode engine.Mode) bool { return mode.ID == game.Mode })
}
