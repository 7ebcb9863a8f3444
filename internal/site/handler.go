package site

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// ownName matches the files that [Program.Write] makes.
var ownName = regexp.MustCompile(`^(index\.html|worker\.js|manifest\.json|icon-\d+\.png|game-[0-9a-f]{12}\.bin)$`)

// Handler serves a built site. It lets browsers keep the game for good, has them ask again for all else, and lists
// no folder. Of what lies in a private folder it serves only the site's own files, however the folders are nested
// or linked.
func Handler(folder string, private ...string) http.Handler {
	files := http.FileServer(http.Dir(folder))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = pageFile
		}
		w.Header().Set("X-Content-Type-Options", "nosniff")
		page, code, hasCode := strings.Cut(name, "#")
		switch {
		case hasCode && (page == "" || page == pageFile): // A chat has escaped the "#" of a link.
			up := strings.Repeat("../", strings.Count(code, "/"))
			w.Header().Set("Location", "./"+up+"#"+url.PathEscape(code)) // http.Redirect would make it absolute.
			w.WriteHeader(http.StatusFound)
			return
		case !isPublic(folder, name, private):
			w.Header().Set("Cache-Control", "no-store")
			http.NotFound(w, r)
			return
		case gameName.MatchString(path.Base(name)):
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		default:
			w.Header().Set("Cache-Control", "no-cache")
		}
		files.ServeHTTP(w, r)
	})
}

// isPublic reports whether a name is that of a file which anyone may have.
func isPublic(folder, name string, private []string) bool {
	if !fs.ValidPath(name) {
		return false
	}
	file, err := filepath.Abs(filepath.Join(folder, filepath.FromSlash(name)))
	if err == nil {
		file, err = filepath.EvalSymlinks(file)
	}
	if err != nil {
		return false
	}
	info, err := os.Stat(file)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	isSitesOwn := ownName.MatchString(name) && filepath.Base(file) == name
	for _, closed := range private {
		if !isSitesOwn && isInside(file, closed) {
			return false
		}
	}
	return true
}

// isInside compares folders by identity, since one folder has many names where case is ignored or it is mounted twice.
func isInside(file, folder string) bool {
	wanted, err := os.Stat(folder)
	if err != nil {
		return false
	}
	for file != filepath.Dir(file) {
		file = filepath.Dir(file)
		parent, err := os.Stat(file)
		if err != nil || os.SameFile(parent, wanted) {
			return true
		}
	}
	return false
}
