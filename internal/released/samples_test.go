package released_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A sample that a release wrote proves that its format still opens only while nobody edits it. After
// a release, add the lines that sha256sum prints for its new samples, run in the folder internal.
func TestReleasedSamplesNeverChange(t *testing.T) {
	sums, err := os.ReadFile("testdata/SHA256SUMS")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(sums)) {
		want, path, _ := strings.Cut(strings.TrimSpace(line), "  ")
		sample, err := os.ReadFile(filepath.Join("..", path))
		if err != nil || fmt.Sprintf("%x", sha256.Sum256(sample)) != want {
			t.Errorf("internal/%s is not as it was released (%v)", path, err)
		}
	}
}
