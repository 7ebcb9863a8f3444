package site_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puyo64/internal/site"
)

func TestAPrivateFolderIsNeverServed(t *testing.T) {
	for name, layout := range map[string]struct{ web, data string }{
		"one folder for both":     {"both", "both"},
		"the data in the site":    {"web", "web/data"},
		"the site in the data":    {"data/web", "data"},
		"the site is the SSH one": {"data/ssh", "data"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			publish(t, layout.web, site.Program{})
			secrets := []string{"daily.db", "daily.db-wal", "ssh/host_key", "ssh/players/a/index.html"}
			for _, secret := range secrets {
				writeFile(t, filepath.Join(layout.data, secret), "secret")
			}
			data, _ := filepath.Abs(layout.data)
			_ = os.Symlink(data, filepath.Join(layout.web, "link")) // Windows may allow none
			handler := site.Handler(layout.web, layout.data)
			get := func(path string) *httptest.ResponseRecorder {
				answer := httptest.NewRecorder()
				handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil))
				return answer
			}

			for _, way := range []string{"/", "/data/", "/link/", "/../", "/%2e%2e/", "//", "/./"} {
				for _, secret := range append(secrets, "ssh", "ssh/", "ssh/players/a/", "host_key") {
					if code := get(way + secret).Code; code != http.StatusNotFound {
						t.Errorf("%s%s gives %d", way, secret, code)
					}
				}
			}
			for _, own := range []string{"/", "/worker.js", "/icon-192.png", "/" + visitor{t, layout.web}.gameName()} {
				if get(own).Code != http.StatusOK {
					t.Errorf("%s is not served", own)
				}
			}
		})
	}
}

func TestOtherFilesAreServedButNoFolderIsListedAndNoErrorIsKept(t *testing.T) {
	v := visitor{t, t.TempDir()}
	writeFile(t, filepath.Join(v.folder, "notes", "robots.txt"), "welcome")
	if v.text("notes/robots.txt") != "welcome" {
		t.Error("the host's own file is not served")
	}
	for _, name := range []string{"", "notes", "notes/", "game-0123456789ab.bin"} {
		answer := v.get(name)
		caching := answer.Header().Get("Cache-Control")
		if answer.Code != http.StatusNotFound || !strings.Contains(caching, "no-store") {
			t.Errorf("%q gives %d, to be kept by %q", name, answer.Code, caching)
		}
	}
}

func TestALinkWhoseHashWasEscapedLeadsToThePage(t *testing.T) {
	answer := visitor{t, t.TempDir()}.get("%23p64v1-3-a_b")
	if answer.Code != http.StatusFound || answer.Header().Get("Location") != "./#p64v1-3-a_b" {
		t.Errorf("got %d to %q", answer.Code, answer.Header().Get("Location"))
	}
}

func writeFile(t *testing.T, path, text string) {
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	if err == nil {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}
