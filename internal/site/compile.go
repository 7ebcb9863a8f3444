package site

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"puyo64/internal/program"
	"puyo64/view"
)

var forBrowser = []string{"GOOS=js", "GOARCH=wasm"}

// hotPackages hold the inner loops of searching and drawing. All others are compiled without inlining, which makes a
// smaller download.
var hotPackages = []string{
	"puyo64/rules", "puyo64/engine/...", "puyo64/systems", "puyo64/bot", "puyo64/variants/puzzle/internal/task",
	"puyo64/frontends/ebiten/internal/art", "puyo64/frontends/ebiten/internal/canvas",
	"puyo64/frontends/ebiten/internal/sound", "github.com/yohamta/donburi/...",

	"runtime", "internal/runtime/...", "internal/abi", "internal/bytealg", "internal/sync", "sync/...", "syscall/js",
	"math", "math/bits", "image", "image/color", "unicode/utf8",
}

// Compile builds a window program, such as [Game] or ./cmd/gui, for the browser. It needs the go command, and the
// current folder must be in a module that has the program.
func Compile(pkg string) (Program, error) {
	wasm, err := compileWasm(pkg)
	if err != nil {
		return Program{}, err
	}
	root, err := goTool(nil, "env", "GOROOT")
	if err != nil {
		return Program{}, err
	}
	loader, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Program{}, err
	}
	brand, err := brandOf(pkg)
	return Program{Wasm: wasm, Loader: string(loader), Brand: brand}, err
}

// OwnProgram returns the window program of the module around the current folder, which by custom is its cmd/gui.
func OwnProgram() (string, error) {
	module, err := goTool([]string{"GOWORK=off"}, "list", "-m")
	if err != nil {
		return "", err
	}
	return goTool(nil, "list", module+"/cmd/gui")
}

func compileWasm(pkg string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "puyo64-site")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	wasm := filepath.Join(scratch, "game.wasm")
	link := "-ldflags=-s -w -X puyo64/internal/program.version=" + program.Version()
	args := []string{"build", "-trimpath", link, "-o", wasm, "-gcflags=all=-l"}
	for _, pattern := range hotPackages {
		args = append(args, "-gcflags="+pattern+"=") // the last pattern that matches counts
	}
	_, err = goTool(forBrowser, append(args, pkg)...)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(wasm)
}

// brandOf asks a program for its title and colour. That takes a second build, which our own game is spared.
func brandOf(pkg string) (view.Brand, error) {
	var brand view.Brand
	if pkg == Game {
		return brand, nil
	}
	answer, err := goTool(nil, "run", pkg, "--brand")
	if err != nil {
		return brand, err
	}
	err = json.Unmarshal([]byte(answer), &brand)
	if err != nil {
		return brand, fmt.Errorf("%s --brand: %w", pkg, err)
	}
	return brand, nil
}

// goTool runs the go command with additions to its environment, and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %s", args[0], err, strings.Join(strings.Fields(complaints.String()), " "))
	}
	return strings.TrimSpace(string(output)), nil
}
