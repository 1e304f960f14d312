/** The application. Its command line and its window lie below, and this package holds what one hands the other. */
package mode13.app;
