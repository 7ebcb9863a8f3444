// Package need finds the outside programs that end-to-end tests run.
package need

import (
	"os/exec"
	"strings"
	"testing"
)

// Program returns the path of the first of the names that is installed. If none is, the test fails.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatalf("this test needs %s on the PATH; docs/testing.md lists the packages to install", strings.Join(names, " or "))
	return ""
}
