package knightwork;

import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/** Answers each case on standard input with a reply on standard error. Takes the task, the class and the method. */
public final class Driver {
    private static final String READY = "@knightwork-ready";
    private static final String REPLY = "@knightwork-reply ";
    private static final String USERS_FILE = "KnightworkTested.java";
    private static final List<Class<?>> NUMBERS = Arrays.asList(int.class, long.class, Integer.class);
    private static final long STACK = 64L << 20;
    private static final int MAX_TEXT_LENGTH = 2000;

    private final Scanner cases = new Scanner(System.in);
    private final PrintStream replies = System.err;
    private final String name;
    private final String owner;
    private final boolean isCapture;
    /** Spare memory, which is released when the solution has filled the heap, to leave room for the reply. */
    private byte[] reserve = new byte[4 << 20];

    private Driver(String[] arguments) {
        isCapture = arguments[0].equals("capture");
        owner = arguments[1];
        name = arguments[2];
    }

    public static void main(String[] arguments) {
        Driver driver = new Driver(arguments);
        PrintStream nowhere = new PrintStream(new OutputStream() {
            @Override
            public void write(int octet) {}

            @Override
            public void write(byte[] octets, int from, int count) {}
        });
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(System.getenv("KNIGHTWORK_LISTENS") == null ? nowhere : System.out);
        System.setErr(System.out);
        new Thread(null, driver::serve, "solution", STACK).start();
    }

    private void serve() {
        send(READY);
        while (cases.hasNextInt()) send(REPLY + call(readCase()));
        Runtime.getRuntime().halt(0);
    }

    private void send(String line) {
        System.out.flush();
        replies.print("\n" + line + "\n");
        replies.flush();
    }

    /** Finds the solution's method: one with `count` parameters, whose numbers can each hold an int. */
    private Method find(int count) throws ReflectiveOperationException {
        for (Method method : Class.forName(owner, false, Driver.class.getClassLoader()).getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            boolean fits = method.getName().equals(name) && types.length == count;
            for (int at = 0; fits && at < count; at++) {
                fits = isCapture && at == 2 ? types[at] == int[][].class : NUMBERS.contains(types[at]);
            }
            if (fits) return method;
        }
        throw new NoSuchMethodException(name + (isCapture ? "(int, int, int[][])" : "(int, int, int, int)"));
    }

    private Object[] readCase() {
        int first = cases.nextInt(), second = cases.nextInt(), third = cases.nextInt();
        if (!isCapture) return new Object[] {first, second, third, cases.nextInt()};
        int[][] pawns = new int[third][];
        for (int at = 0; at < pawns.length; at++) pawns[at] = new int[] {cases.nextInt(), cases.nextInt()};
        return new Object[] {first, second, pawns};
    }

    private String call(Object[] arguments) {
        try {
            Method method = find(arguments.length);
            method.setAccessible(true);
            Object solution = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                solution = constructor.newInstance();
            }
            Object value = method.invoke(solution, arguments);
            String text = Arrays.deepToString(new Object[] {value});
            return reply("returned", "text", text.substring(1, text.length() - 1).replace(", ", ","), 0);
        } catch (InvocationTargetException | ExceptionInInitializerError | VirtualMachineError thrown) {
            reserve = null;
            return failure(thrown);
        } catch (ReflectiveOperationException | LinkageError unfit) {
            return reply("uncalled", "message", unfit.toString().replaceFirst("^java\\.\\w+\\.", ""), 0);
        }
    }

    private static String failure(Throwable thrown) {
        Throwable error = thrown;
        while (error.getCause() != null) error = error.getCause();
        int line = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (line <= 0 && USERS_FILE.equals(frame.getFileName())) line = frame.getLineNumber();
        }
        String kind = error instanceof StackOverflowError ? "too-deep"
            : error instanceof OutOfMemoryError ? "out-of-memory" : "crashed";
        return reply(kind, "message", error.toString().replaceFirst("^java\\.\\w+\\.", ""), line);
    }

    private static String reply(String kind, String field, String text, int line) {
        StringBuilder json = new StringBuilder("{\"kind\":\"" + kind + "\",\"" + field + "\":\"");
        for (char letter : text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH)).toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            json.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json + (line > 0 ? "\",\"line\":" + line + "}" : "\"}");
    }
}
