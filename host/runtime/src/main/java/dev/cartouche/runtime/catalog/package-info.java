/** What is in one jar, and which jars there are. */
package dev.cartouche.runtime.catalog;
