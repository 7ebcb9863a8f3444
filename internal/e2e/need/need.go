// Package need finds the outside programs that end-to-end tests run.
package need

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Program returns the path of the first of the names that is installed. If none is, it skips
// the test, or fails it when PUYO64_REQUIRE_E2E is set.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	missing := "this test needs " + strings.Join(names, " or ") + " on the PATH"
	if os.Getenv("PUYO64_REQUIRE_E2E") != "" {
		t.Fatal(missing)
	}
	t.Skip(missing)
	return ""
}
