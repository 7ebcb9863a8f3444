package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

//go:embed index.html
var page string

// build writes the game, the toolchain's loader for it, and the page that runs them.
func build(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	game := filepath.Join(folder, "puyo64.wasm")
	if _, err := goTool("build", "-ldflags=-s -w", "-trimpath", "-o", game, "puyo64/cmd/gui"); err != nil {
		return err
	}
	if err := copyLoader(folder); err != nil {
		return err
	}
	info, err := os.Stat(game)
	if err != nil {
		return err
	}
	// The page cannot learn the size from a host that compresses the file.
	sized := strings.Replace(page, "GAME_BYTES", strconv.FormatInt(info.Size(), 10), 1)
	return os.WriteFile(filepath.Join(folder, "index.html"), []byte(sized), 0o644)
}

func copyLoader(folder string) error {
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "wasm_exec.js"), loader, 0o644)
}

func goTool(args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %s", args[0], err, strings.Join(strings.Fields(complaints.String()), " "))
	}
	return strings.TrimSpace(string(output)), nil
}
