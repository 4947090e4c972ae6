package calcitesuggest.sheets.properties;

import calcitesuggest.model.BoostedTrees;
import calcitesuggest.model.Models;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One classifier for each property, loaded when first asked. */
public final class PropertyDetector {
    /** A property counts as detected from this probability. */
    public static final double THRESHOLD = 0.5;

    private final Models models;
    private final Map<Property, BoostedTrees<TableFeatures>> classifiers = new ConcurrentHashMap<>();

    private PropertyDetector(Models models) {
        this.models = models;
    }

    public static PropertyDetector of(Models models) {
        return models.recommender(PropertyDetector.class, PropertyDetector::new);
    }

    public double probability(Property property, TableFeatures table) {
        return classifier(property).probability(table);
    }

    public BoostedTrees<TableFeatures> classifier(Property property) {
        return classifiers.computeIfAbsent(property, unused -> models.trees(property.modelName(), TableFeatures.ALL));
    }
}
