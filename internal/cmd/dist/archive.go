package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
)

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
