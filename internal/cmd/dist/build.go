package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// webTarget is the site alone, for a static host.
const webTarget = "web"

// programs are the commands and their released names.
var programs = []struct{ source, name string }{
	{"./cmd/puyo64", "puyo64"},
	{"./cmd/gui", "puyo64-gui"},
	{"./cmd/term", "puyo64-term"},
	{"./cmd/server", "puyo64-server"},
}

// platform is what a build is for. The zero value is this machine.
type platform struct{ os, arch string }

var browser = platform{os: "js", arch: "wasm"}

// goTool runs the go command for the platform, and returns what it prints.
func (p platform) goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

// release is one version on its way into archives.
type release struct {
	version string
	scratch string // a folder to work in
}

func (r release) siteFolder() string { return filepath.Join(r.scratch, "site") }

func (r release) linkerFlags() string {
	return "-ldflags=-s -w -X puyo64/internal/program.version=" + r.version
}

// buildSite builds the site once, for every archive holds it. The builder gives the game its own version.
func (r release) buildSite() error {
	_, err := platform{}.goTool("run", r.linkerFlags(), "./cmd/web", "--out", r.siteFolder())
	if err != nil {
		return err
	}
	return writeNotices(r.siteFolder(), browser, "./cmd/gui")
}

// build returns a target's archive, which holds one folder of the same name.
func (r release) build(target string) (name string, archive []byte, err error) {
	name = "puyo64-" + r.version + "-" + target
	stage := filepath.Join(r.scratch, target)
	folder := filepath.Join(stage, name)
	system, arch, _ := strings.Cut(target, "-")
	if target == webTarget {
		err = os.CopyFS(folder, os.DirFS(r.siteFolder()))
	} else {
		err = r.stagePrograms(folder, platform{os: system, arch: arch})
	}
	if err != nil {
		return "", nil, err
	}
	if system == "windows" || target == webTarget {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

// stagePrograms fills a folder with a platform's programs, and all that goes with them.
func (r release) stagePrograms(folder string, p platform) error {
	var sources []string
	for _, program := range programs {
		path := filepath.Join(folder, program.name)
		if p.os == "windows" {
			path += ".exe"
		}
		_, err := p.goTool("build", "-trimpath", r.linkerFlags(), "-o", path, program.source)
		if err != nil {
			return err
		}
		sources = append(sources, program.source)
	}
	return errors.Join(
		copyInto(folder, "README.md"),
		copyInto(folder, "README.ko.md"),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "examples", "rules"), os.DirFS("examples/rules")),
		os.CopyFS(filepath.Join(folder, "web"), os.DirFS(r.siteFolder())),
		writeNotices(folder, p, sources...),
	)
}

func copyInto(folder, name string) error {
	data, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, name), data, 0o644)
}
