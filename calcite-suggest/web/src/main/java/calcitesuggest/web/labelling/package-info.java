/**
 * The labelling page. {@code LabelPage} serves it, {@code Labelling} runs the loop of asking and learning, and the
 * {@code Journal} stores each answer.
 */
package calcitesuggest.web.labelling;
