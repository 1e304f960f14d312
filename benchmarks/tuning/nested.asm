; Pascal's nested procedures: ENTER with a level, and far pointers.
; expect: 701C
%define FRAMES 1500
%include "frame.inc"
frame:  push bp
        enter 4, 1
        mov [bp - 4], di
        mov [bp - 6], es
.pixel: push word [bp + 2]
        push cs
        call plot
        cmp word [bp - 4], 64000
        jne .pixel
        leave
        pop bp
        ret
plot:   enter 0, 2
        mov bx, [bp - 2]
        mov ax, [bx - 4]
        mov di, ax
        inc word [bx - 4]
        add ax, [bp + 6]
        xor al, ah
        stosb
        leave
        retf 2
