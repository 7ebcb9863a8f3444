package screentest

import (
	"testing"
	"time"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/catalog"
	"puyo64/internal/store"
)

// Shell returns a shell at the main menu, with files in memory, for a test that calls a package directly.
func Shell(t *testing.T) *ui.Shell {
	t.Helper()
	lib, err := library.New(catalog.Modes(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	lib.Open(store.InMemory(catalog.Modes()...), library.Given{})
	s := screens.New(lib, ui.Platform{})
	t.Cleanup(s.Stop)
	return s
}
