/** The checks behind {@code cartouche doctor}. */
package dev.cartouche.desktop.doctor;
