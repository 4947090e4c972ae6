package calcitesuggest.server;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import org.apache.calcite.avatica.Meta;
import org.apache.calcite.avatica.proto.Common.WireMessage;
import org.apache.calcite.avatica.proto.Requests.ExecuteRequest;
import org.apache.calcite.avatica.remote.JsonService;
import org.apache.calcite.avatica.remote.ProtobufTranslation;
import org.apache.calcite.avatica.remote.ProtobufTranslationImpl;
import org.apache.calcite.avatica.remote.Service;
import org.jspecify.annotations.Nullable;

/**
 * Avatica's two encodings. A request to run a prepared statement repeats its signature, which may name a class that
 * Avatica would load while decoding it. The server knows the signature, so both leave it out unread.
 */
public enum Serialization {
    PROTOBUF("application/octet-stream") {
        @Override
        Service.Request decode(byte[] body) throws IOException {
            WireMessage message = WireMessage.parseFrom(body);
            if (!message.getName().equals(ExecuteRequest.class.getName())) {
                return TRANSLATION.parseRequest(body);
            }
            ExecuteRequest.Builder request = ExecuteRequest.parseFrom(message.getWrappedMessage()).toBuilder();
            request.getStatementHandleBuilder().clearSignature();
            return TRANSLATION.parseRequest(message.toBuilder()
                    .setWrappedMessage(request.build().toByteString())
                    .build()
                    .toByteArray());
        }

        @Override
        byte[] encode(Service.Response response) throws IOException {
            return response instanceof Service.FetchResponse fetched
                    ? ProtobufFrames.encode(fetched)
                    : TRANSLATION.serializeResponse(response);
        }
    },
    JSON("application/json;charset=utf-8") {
        @Override
        Service.Request decode(byte[] body) throws IOException {
            return MAPPER.readValue(body, Service.Request.class);
        }

        @Override
        byte[] encode(Service.Response response) throws IOException {
            return MAPPER.writeValueAsBytes(response);
        }
    };

    private static final ProtobufTranslation TRANSLATION = new ProtobufTranslationImpl();
    private static final ObjectMapper MAPPER = JsonService.MAPPER
            .copy()
            .registerModule(new SimpleModule()
                    .addDeserializer(Meta.Signature.class, new Unread<>())
                    .addSerializer(Double.class, new Numbers())
                    .addSerializer(Float.class, new Numbers()));

    private final String contentType;

    Serialization(String contentType) {
        this.contentType = contentType;
    }

    /** Clients send no telling content type. But a protobuf request starts with a tag, a length and a class name. */
    static Serialization of(byte[] body) {
        return body.length > 2 && body[0] == '\n' && body[2] == 'o' ? PROTOBUF : JSON;
    }

    String contentType() {
        return contentType;
    }

    abstract Service.Request decode(byte[] body) throws IOException;

    abstract byte[] encode(Service.Response response) throws IOException;

    private static final class Unread<T> extends JsonDeserializer<T> {
        @Override
        public @Nullable T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            parser.skipChildren();
            return null;
        }
    }

    /** JSON has no infinity and no NaN. Jackson would write them as strings, which clients fail to read. */
    private static final class Numbers extends JsonSerializer<Number> {
        @Override
        public void serialize(Number number, JsonGenerator json, SerializerProvider provider) throws IOException {
            double value = number.doubleValue();
            if (Double.isNaN(value)) {
                throw new SuggestException(
                        Code.BAD_ARGUMENT,
                        "The result holds NaN, which JSON cannot carry. Use serialization=protobuf.");
            }
            json.writeNumber(number.toString().replace("Infinity", "1e999"));
        }
    }
}
