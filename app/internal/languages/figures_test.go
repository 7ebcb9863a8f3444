package languages

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// "64 0개" reads as 640, so a word or a sign must stand between two figures.
func TestNoTranslationRunsTwoFiguresTogether(t *testing.T) {
	together := regexp.MustCompile(`(?m)^.*" = ".*(\d|%(\[\d\])?d) %(\[\d\])?d.*$`)
	paths, _ := filepath.Glob("*/*.toml")
	if len(paths) == 0 {
		t.Fatal("there are no catalogues")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range together.FindAll(text, -1) {
			t.Errorf("%s: %s", path, line)
		}
	}
}
