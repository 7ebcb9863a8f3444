package languages

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// An error that is wrapped by package fmt stays in English, with all that is inside it.
func TestErrorsThatPlayersReadAreWrappedByLang(t *testing.T) {
	wrapsByFmt := regexp.MustCompile(`fmt\.Errorf\(.*%w.*`)
	root := os.DirFS("../../..")
	check := func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, call := range wrapsByFmt.FindAll(source, -1) {
			t.Errorf("%s: use lang.Errorf in place of %s", path, call)
		}
		return err
	}
	for _, folder := range []string{
		"app/internal", "internal/intake", "internal/links", "internal/replay", "internal/store", "textfile",
	} {
		err := fs.WalkDir(root, folder, check)
		if err != nil {
			t.Fatal(err)
		}
	}
}
