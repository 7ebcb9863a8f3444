// Package buildtest lets a test run the go command on this module's own source.
//
// The test cache knows only the packages that a test imports and the files that it touches. A test that builds a
// program would therefore pass from the cache however the program had changed, unless it goes through this package.
package buildtest

import (
	"bytes"
	"io/fs"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Watch makes the test's cached result depend on every file of the module. Call it from a test: the cache does not
// see what TestMain touches.
func Watch(t testing.TB) {
	t.Helper()
	root := moduleRoot(t)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := path != root && strings.HasPrefix(entry.Name(), ".")
		if err == nil && hidden && entry.IsDir() {
			return filepath.SkipDir
		}
		return err // The cache records each folder that is read, with the size and time of every file in it.
	})
	if err != nil {
		t.Fatal(err)
	}
}

// moduleRoot returns the folder that holds the module's go.mod.
func moduleRoot(t testing.TB) string {
	t.Helper()
	return filepath.Dir(goTool(t, "env", "GOMOD"))
}

// Go is [Watch], and then runs the go command in the test's folder and returns what it prints. A failure ends the test.
func Go(t testing.TB, args ...string) string {
	t.Helper()
	Watch(t)
	return goTool(t, args...)
}

func goTool(t testing.TB, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(output))
}
