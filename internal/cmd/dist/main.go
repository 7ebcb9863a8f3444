// Command dist builds the release archives and their checksums. Run it in the project's root:
//
//	go run ./internal/cmd/dist --as 1.0.0
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"puyo64/internal/program"
)

var allTargets = []string{
	"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64", "windows-amd64", "windows-arm64", webTarget,
}

var validVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+-]*$`)

func main() { os.Exit(program.Exit("dist", run(os.Args[1:]), os.Stderr)) }

func run(args []string) error {
	flags := program.NewFlags()
	version := flags.String("as", "devel", "the release's `VERSION`")
	out := flags.String("out", "dist", "the folder `DIR` for the archives")
	targets := flags.StringSlice("targets", allTargets, "what to build")
	err := program.Parse(flags, args, "Usage: go run ./internal/cmd/dist [FLAGS]", os.Stdout)
	if err != nil {
		return err
	}
	if !validVersion.MatchString(*version) || flags.NArg() > 0 {
		return program.Usagef("give a version of letters, digits and dots, as in --as 1.0.0")
	}
	for _, target := range *targets {
		if !slices.Contains(allTargets, target) {
			return program.Usagef("there is no target %q: use some of %v", target, allTargets)
		}
	}
	scratch, err := os.MkdirTemp("", "puyo64-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	return release{version: *version, scratch: scratch}.write(*out, *targets)
}

// write puts each target's archive in a folder, and their checksums beside them.
func (r release) write(out string, targets []string) error {
	err := os.MkdirAll(out, 0o755)
	if err != nil {
		return err
	}
	err = r.buildSite()
	if err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := r.build(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		path := filepath.Join(out, name)
		err = os.WriteFile(path, archive, 0o644)
		if err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Printf("%s  %.1f MB\n", path, float64(len(archive))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}
