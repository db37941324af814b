/** What the host's own screens can see and do. */
package dev.cartouche.core.host;
