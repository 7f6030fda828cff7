// Package web has the tests that play the browser version in Chromium. The page itself is in package site.
package web
