import guest.support.EchoClient;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpUtil;
import java.net.InetSocketAddress;

/** Serves with Netty's NIO transport and its default buffers. */
public class NettyEcho extends SimpleChannelInboundHandler<FullHttpRequest> {
  public static void main(String[] args) throws Exception {
    var threads = new MultiThreadIoEventLoopGroup(2, NioIoHandler.newFactory());
    try {
      Channel listener =
          new ServerBootstrap()
              .group(threads)
              .channel(NioServerSocketChannel.class)
              .childHandler(
                  new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel channel) {
                      channel
                          .pipeline()
                          .addLast(
                              new HttpServerCodec(),
                              new HttpObjectAggregator(1 << 20),
                              new NettyEcho());
                    }
                  })
              .bind("127.0.0.1", 0)
              .sync()
              .channel();
      EchoClient.ask(((InetSocketAddress) listener.localAddress()).getPort());
    } finally {
      threads.shutdownGracefully().sync();
    }
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
    var response =
        new DefaultFullHttpResponse(
            request.protocolVersion(), HttpResponseStatus.OK, request.content().retain());
    response.headers().set("path", request.uri());
    HttpUtil.setContentLength(response, response.content().readableBytes());
    context.writeAndFlush(response);
  }
}
