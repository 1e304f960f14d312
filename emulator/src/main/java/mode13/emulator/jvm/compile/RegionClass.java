package mode13.emulator.jvm.compile;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.InstructionAdapter;

/**
 * The hidden class around a region's method. The objects that the method uses are in static final fields, because
 * HotSpot takes those for constants: it knows the arrays' lengths, and inlines the functions.
 */
final class RegionClass {
    private static final String PARENT = Type.getInternalName(Compiled.class);
    private static final String NAME = PARENT + "Region";
    private static final Type OBJECT = Type.getType(Object.class);

    final InstructionAdapter method;

    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<Object> constants = new ArrayList<>();
    private final List<Type> types = new ArrayList<>();

    RegionClass() {
        writer.visit(Opcodes.V17, Opcodes.ACC_FINAL, NAME, null, PARENT, null);
        method = start(Opcodes.ACC_PUBLIC, "run", "(II)V");
    }

    void pushConstant(Object constant, Class<?> type) {
        int index = constants.indexOf(constant);
        if (index < 0) {
            index = constants.size();
            constants.add(constant);
            types.add(Type.getType(type));
        }
        method.getstatic(NAME, field(index), types.get(index).getDescriptor());
    }

    void invoke(Class<?> owner, String name, String descriptor) {
        int opcode = owner.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
        method.visitMethodInsn(opcode, Type.getInternalName(owner), name, descriptor, owner.isInterface());
    }

    void invokeStatic(Class<?> owner, String name, String descriptor) {
        method.invokestatic(Type.getInternalName(owner), name, descriptor, false);
    }

    /** Call it once, when the method is complete. */
    byte[] classFile() {
        end(method);
        writeConstructor();
        writeConstants();
        return writer.toByteArray();
    }

    /** The class can be unloaded as soon as nothing refers to the result. */
    Compiled define() {
        try {
            MethodHandles.Lookup defined =
                    MethodHandles.lookup().defineHiddenClassWithClassData(classFile(), constants, true);
            return (Compiled) defined.lookupClass().getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a region's class could not be defined", e);
        }
    }

    private void writeConstructor() {
        InstructionAdapter constructor = start(0, "<init>", "()V");
        constructor.load(0, OBJECT);
        constructor.invokespecial(PARENT, "<init>", "()V", false);
        constructor.areturn(Type.VOID_TYPE);
        end(constructor);
    }

    private void writeConstants() {
        String handles = Type.getInternalName(MethodHandles.class);
        String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
        InstructionAdapter init = start(Opcodes.ACC_STATIC, "<clinit>", "()V");
        for (int i = 0; i < constants.size(); i++) {
            String descriptor = types.get(i).getDescriptor();
            writer.visitField(Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, field(i), descriptor, null, null);
            init.invokestatic(handles, "lookup", "()" + lookup, false);
            init.aconst("_");
            init.tconst(OBJECT);
            init.iconst(i);
            init.invokestatic(
                    handles, "classDataAt", "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;I)" + OBJECT, false);
            init.checkcast(types.get(i));
            init.putstatic(NAME, field(i), descriptor);
        }
        init.areturn(Type.VOID_TYPE);
        end(init);
    }

    private static String field(int index) {
        return "constant" + index;
    }

    private InstructionAdapter start(int access, String name, String descriptor) {
        MethodVisitor visitor = writer.visitMethod(access, name, descriptor, null, null);
        visitor.visitCode();
        return new InstructionAdapter(visitor);
    }

    private static void end(MethodVisitor visitor) {
        visitor.visitMaxs(0, 0);
        visitor.visitEnd();
    }
}
