package calcitesuggest.web.labelling;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Map;

/** One thing that the person did: a line of the {@link Journal}. These names are part of its format. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "entry")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Entry.Start.class, name = "start"),
    @JsonSubTypes.Type(value = Entry.Definition.class, name = "property"),
    @JsonSubTypes.Type(value = Entry.Rename.class, name = "rename"),
    @JsonSubTypes.Type(value = Entry.Removal.class, name = "remove"),
    @JsonSubTypes.Type(value = Entry.Answer.class, name = "answer"),
    @JsonSubTypes.Type(value = Entry.Skip.class, name = "skip"),
    @JsonSubTypes.Type(value = Entry.Undo.class, name = "undo")
})
sealed interface Entry {
    /** Whether the five properties are learned from nothing, rather than from the shipped detectors. */
    record Start(boolean fromScratch) implements Entry {}

    /** Adds a property, or gives one a new rule. An empty rule is none. */
    record Definition(String property, String rule) implements Entry {}

    /** Gives a property, with its answers so far, another name. Since format 2. */
    record Rename(String property, String to) implements Entry {}

    /** Drops a property and its answers so far. Since format 2. */
    record Removal(String property) implements Entry {}

    /** What can be undone. */
    sealed interface Step extends Entry {
        /** The id of the {@link PoolSheet}. */
        String sheet();
    }

    /**
     * What the person said of a sheet.
     *
     * @param scores each property's cross-validated F1 with this answer, for the learning curve
     * @param features the sheet's, so that the answer still teaches when its file has changed or gone
     */
    record Answer(
            String sheet,
            String location,
            Map<String, Boolean> answers,
            Map<String, Double> scores,
            Map<String, Double> features)
            implements Step {

        Answer with(Map<String, Boolean> newAnswers, Map<String, Double> newScores) {
            return new Answer(sheet, location, newAnswers, newScores, features);
        }
    }

    record Skip(String sheet) implements Step {}

    /** Takes back the last step that still stands. */
    record Undo() implements Entry {}
}
