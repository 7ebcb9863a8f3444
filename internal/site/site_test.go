package site_test

import (
	"bytes"
	"compress/gzip"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"puyo64/internal/site"
	"puyo64/view"
)

// visitor fetches from a site's handler.
type visitor struct {
	t      *testing.T
	folder string
}

func publish(t *testing.T, folder string, program site.Program) visitor {
	err := program.Write(folder)
	if err != nil {
		t.Fatal(err)
	}
	return visitor{t, folder}
}

func (v visitor) get(name string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	site.Handler(v.folder).ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/"+name, nil))
	return answer
}

func (v visitor) text(name string) string { return v.get(name).Body.String() }

func (v visitor) gameName() string {
	return regexp.MustCompile(`game-\w+\.bin`).FindString(v.text(""))
}

func TestThePageNamesItsOwnGame(t *testing.T) {
	folder := t.TempDir()
	v := publish(t, folder, site.Program{Wasm: []byte("first")})
	oldGame, oldWorker := v.gameName(), v.text("worker.js")
	err := os.WriteFile(filepath.Join(folder, "game-notes.bin"), []byte("mine"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	publish(t, folder, site.Program{Wasm: []byte("second")})

	game := v.get(v.gameName())
	unpacker, err := gzip.NewReader(game.Body)
	if err != nil {
		t.Fatal(err)
	}
	wasm, _ := io.ReadAll(unpacker)
	if string(wasm) != "second" || !strings.Contains(game.Header().Get("Cache-Control"), "immutable") {
		t.Errorf("the game is %q, with %v", wasm, game.Header())
	}
	if v.get(oldGame).Code != http.StatusNotFound || v.text("worker.js") == oldWorker {
		t.Error("something of the old version is left")
	}
	if v.text("game-notes.bin") != "mine" {
		t.Error("a file that is not the site's was removed")
	}
	if got := v.get("").Header().Get("Cache-Control"); got != "no-cache" {
		t.Errorf("the page is cached by %q", got)
	}
}

func TestAVariantHasItsOwnTitleAndColour(t *testing.T) {
	v := publish(t, t.TempDir(), site.Program{Brand: view.Brand{Title: `Bombs <b>&"`, Hue: view.Red}})
	page := v.text("")
	if !strings.Contains(page, "<title>Bombs &lt;b&gt;&amp;&#34;</title>") || strings.Contains(page, "PuyoPuyo") {
		t.Errorf("the page is:\n%.900s", page)
	}
	if !strings.Contains(page, "#ff6f70") || !strings.Contains(v.text("manifest.json"), `"name":"Bombs`) {
		t.Error("the colour or the installed name is not the variant's")
	}
	icon, err := png.Decode(bytes.NewReader(v.get("icon-192.png").Body.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if red, green, _, _ := icon.At(0, 0).RGBA(); red>>8 != 0xff || green>>8 != 0x6f {
		t.Errorf("the icon's corner is %v", icon.At(0, 0))
	}
}
