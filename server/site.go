package server

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"

	"puyo64/internal/site"
)

const siteRemedy = "To get one, run `go run ./cmd/web` in the source folder, and start the server with --web dist/web."

// openSite returns the web game: the folder that was named, or the one that a release has beside
// its programs, or else one that is built from the source.
func openSite(named, data string, log *slog.Logger) (http.Handler, error) {
	if named != "" {
		_, err := os.Stat(named)
		if err != nil {
			return nil, fmt.Errorf("--web: %w", err)
		}
		return site.Handler(named, data), nil
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	released := filepath.Join(filepath.Dir(self), "web")
	_, err = os.Stat(filepath.Join(released, "index.html"))
	if err == nil {
		return site.Handler(released, data), nil
	}
	return buildSite(data, log), nil
}

// buildSite builds in the background, so that the rooms open at once. Browsers wait for it.
func buildSite(data string, log *slog.Logger) http.Handler {
	folder := filepath.Join(data, "web")
	built := make(chan struct{})
	var err error
	go func() {
		defer close(built)
		log.Info("building the web game, which takes a minute the first time")
		err = buildOwnSite(folder)
		if err != nil {
			log.Warn("there is no web game. "+siteRemedy, "error", err)
			return
		}
		log.Info("the web game is ready")
	}()
	files := site.Handler(folder, data)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		<-built
		if err != nil {
			advice := "This server has no web game. Join it from the window or terminal game.\n" + siteRemedy
			http.Error(w, advice, http.StatusNotFound)
			return
		}
		files.ServeHTTP(w, r)
	})
}

func buildOwnSite(folder string) error {
	pkg, err := site.OwnProgram()
	if err != nil {
		return err
	}
	return site.Build(folder, pkg)
}
