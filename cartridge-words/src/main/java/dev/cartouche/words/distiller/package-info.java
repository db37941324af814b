/** Makes the dictionary from SCOWL and WordNet during the build. It is left out of the jar. */
package dev.cartouche.words.distiller;
