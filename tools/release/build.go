package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const webTarget = "web"

// programs are the released names of the commands.
var programs = map[string]string{"./cmd/puyo64": "puyo64", "./cmd/gui": "puyo64-gui", "./cmd/term": "puyo64-term"}

// platform is what a build is for.
type platform struct{ os, arch string }

// goTool runs the go command for a platform, or for this one if that is empty.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.os, "GOARCH="+p.arch), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// build returns a target's archive, which holds one folder of the same name.
func build(version, target string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "puyo64-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "puyo64-" + version + "-" + target
	folder := filepath.Join(stage, name)
	system, arch, _ := strings.Cut(target, "-")
	if target == webTarget {
		err = stageWeb(folder)
	} else {
		err = stagePrograms(folder, platform{system, arch}, version)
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

func stageWeb(folder string) error {
	if _, err := (platform{}).goTool("run", "./cmd/web", "--out", folder); err != nil {
		return err
	}
	return writeNotices(folder, platform{"js", "wasm"}, "./cmd/gui")
}

func stagePrograms(folder string, p platform, version string) error {
	var sources []string
	for source, name := range programs {
		if sources = append(sources, source); p.os == "windows" {
			name += ".exe"
		}
		link := "-ldflags=-s -w -X puyo64/internal/program.version=" + version
		if _, err := p.goTool("build", "-trimpath", link, "-o", filepath.Join(folder, name), source); err != nil {
			return err
		}
	}
	readme, err := os.ReadFile("README.md")
	return errors.Join(err,
		os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644),
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(folder, "examples", "rules"), os.DirFS("examples/rules")),
		writeNotices(folder, p, sources...),
	)
}

func zipped(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	err := errors.Join(archive.AddFS(files), archive.Close())
	return data.Bytes(), err
}

func tarred(files fs.FS) ([]byte, error) {
	var data bytes.Buffer
	compressed := gzip.NewWriter(&data)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return data.Bytes(), err
}
