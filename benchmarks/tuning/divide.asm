; Division: a floor in perspective, with signed, unsigned and decimal divides.
; expect: 30FE
%define FRAMES 1500
%include "frame.inc"
frame:  mov ax, di
        xor dx, dx
        mov bx, 320
        div bx
        inc ax
        mov bx, ax
        lea eax, [edx - 160]
        movsx eax, ax
        shl eax, 7
        cdq
        movzx ebx, bx
        idiv ebx
        mov cx, ax
        mov ax, 9000
        cwd
        idiv bx
        add ax, bp
        xor ax, cx
        aam 12
        stosb
        cmp di, 64000
        jne frame
        ret
