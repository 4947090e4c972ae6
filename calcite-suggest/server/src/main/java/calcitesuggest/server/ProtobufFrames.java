package calcitesuggest.server;

import org.apache.calcite.avatica.proto.Common;
import org.apache.calcite.avatica.proto.Responses;
import org.apache.calcite.avatica.remote.Service;
import org.apache.calcite.avatica.remote.TypedValue;

/**
 * Encodes fetched rows with each value once. Avatica's own encoding repeats it in a field that the protocol has
 * deprecated, which doubles the work on both sides.
 */
final class ProtobufFrames {
    private ProtobufFrames() {}

    /** For a frame of a {@link Cursor}, whose values are never arrays. */
    static byte[] encode(Service.FetchResponse fetched) {
        Common.Frame.Builder frame =
                Common.Frame.newBuilder().setOffset(fetched.frame.offset).setDone(fetched.frame.done);
        for (Object row : fetched.frame.rows) {
            Common.Row.Builder values = Common.Row.newBuilder();
            for (Object value : (Object[]) row) {
                Common.TypedValue.Builder typed = Common.TypedValue.newBuilder();
                TypedValue.toProto(typed, value);
                values.addValue(Common.ColumnValue.newBuilder().setScalarValue(typed));
            }
            frame.addRows(values);
        }
        return Common.WireMessage.newBuilder()
                .setName(Responses.FetchResponse.class.getName())
                .setWrappedMessage(Responses.FetchResponse.newBuilder()
                        .setFrame(frame)
                        .setMetadata(
                                Responses.RpcMetadata.newBuilder().setServerAddress(fetched.rpcMetadata.serverAddress))
                        .build()
                        .toByteString())
                .build()
                .toByteArray();
    }
}
