/** Pictures as files: a PNG of one, or a GIF of many at true speed. Both keep the palette and the pixels exactly. */
package mode13.app.capture;
