package server

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestAServerFarFromItsSourceSaysHowToGetTheWebGame(t *testing.T) {
	t.Chdir(t.TempDir())
	var log strings.Builder
	site, err := openSite("", "data", slog.New(slog.NewTextHandler(&log, nil)))
	if err != nil {
		t.Fatal(err)
	}
	page := httptest.NewRecorder()
	site.ServeHTTP(page, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	if page.Code != http.StatusNotFound {
		t.Errorf("the status is %d", page.Code)
	}
	for _, text := range []string{page.Body.String(), log.String()} {
		if !strings.Contains(text, "go run ./cmd/web") {
			t.Errorf("no remedy in %q", text)
		}
	}
}
