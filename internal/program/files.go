package program

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"puyo64/textfile"
)

// Stdin is the file name that stands for standard input.
const Stdin = "-"

// Read returns the whole of a file that the command line names.
func Read(name string, stdin io.Reader) ([]byte, error) {
	if name == Stdin {
		return textfile.Read(stdin)
	}
	return textfile.ReadFile(name)
}

// InFile puts a file's name before an error about it. It returns nil for nil.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if name == Stdin {
		name = "standard input"
	}
	return fmt.Errorf("%s: %w", name, err)
}

// Expand replaces each pattern such as *.json by the files that it matches, which the shells of Windows leave to
// the program. A name that exists, or that matches nothing, stays as it is.
func Expand(names []string) []string {
	var files []string
	for _, name := range names {
		_, err := os.Stat(name)
		matches, _ := filepath.Glob(name) // A malformed pattern matches nothing.
		if err == nil || len(matches) == 0 {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}
