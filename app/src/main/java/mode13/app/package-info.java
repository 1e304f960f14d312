/** The application. Its command line and its window lie below, and this package holds what they share. */
package mode13.app;
