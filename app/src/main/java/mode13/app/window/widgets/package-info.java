/**
 * The parts that panes are made of: lists of coloured text, crisp pictures, actions with their keys, and banners. Their
 * looks are in window.css.
 */
package mode13.app.window.widgets;
