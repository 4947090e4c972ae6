/** Trains the models that pair names by likeness, on labelled joins and on variants that are generated from real lists of names. */
package calcitesuggest.train.spellings;
